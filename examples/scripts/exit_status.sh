#!/bin/sh
# Wins Higher or Lower by halving the range. With --exit-status a guess exits
# with 0 when it wins, 10 while the round goes on, and 11 when it is lost.
set -eu

# A folder of its own keeps this round out of your records.
QUENTE_DATA_DIR=$(mktemp -d)
export QUENTE_DATA_DIR
trap 'rm -r "$QUENTE_DATA_DIR"' EXIT

low=1 high=100
quente hilo new --min $low --max $high --attempts 7 > /dev/null

while :; do
    guess=$(((low + high) / 2))
    answer=$(quente hilo guess $guess --json --exit-status) && status=0 || status=$?
    case $status:$answer in
        0:*) echo "Found $guess."; exit ;;
        10:*'"clue":"higher"'*) low=$((guess + 1)) ;;
        10:*) high=$((guess - 1)) ;;
        *) echo "$answer" >&2; exit 1 ;;
    esac
    echo "Not $guess."
done
