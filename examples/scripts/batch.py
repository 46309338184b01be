#!/usr/bin/env python3
"""A script that plays Hot and Cold through `quente batch`: write a line, read its answer."""

import json
import subprocess
from typing import Any

ROUNDS = 100


def ask(quente: subprocess.Popen[str], command: str) -> dict[str, Any]:
    assert quente.stdin and quente.stdout
    print(command, file=quente.stdin, flush=True)
    answer: dict[str, Any] = json.loads(quente.stdout.readline())
    if "error" in answer:
        raise SystemExit(answer["error"]["message"])
    return answer


def play(quente: subprocess.Popen[str]) -> None:
    game = ask(quente, "set-secret --level medio --random")
    while game["status"] == "playing":
        # Take the widest range that still fits. A clue reaches 30 to each side.
        low, high = max(game["possible"], key=lambda ends: ends[1] - ends[0])
        game = ask(quente, f"guess {min((low + high) // 2, low + 30)}")


def main() -> None:
    command = ["quente", "batch", "--no-save"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as quente:
        for _ in range(ROUNDS):
            play(quente)
        stats = ask(quente, "stats")
    print("Won {won} of {played} rounds, in {mean_attempts:.1f} attempts each.".format(**stats))


if __name__ == "__main__":
    main()
