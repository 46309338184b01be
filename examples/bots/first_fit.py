#!/usr/bin/env python3
"""A bot for `quente mastermind contest`. It guesses the first code that fits every answer."""

import itertools
import os
import sys

Code = tuple[str, ...]


def score(guess: Code, secret: Code) -> tuple[int, int]:
    """How many digits are exact, and how many are misplaced."""
    exact = sum(one == other for one, other in zip(guess, secret))
    shared = sum(min(guess.count(digit), secret.count(digit)) for digit in set(guess))
    return exact, shared - exact


def all_codes() -> list[Code]:
    """The referee gives the settings as environment variables."""
    symbols = "0123456789"[: int(os.environ.get("QUENTE_SYMBOLS", 10))]
    digits = int(os.environ.get("QUENTE_DIGITS", 4))
    if os.environ.get("QUENTE_REPEATS") == "1":
        return list(itertools.product(symbols, repeat=digits))
    return list(itertools.permutations(symbols, digits))


def main() -> None:
    codes = all_codes()
    while codes:
        guess = codes.pop(0)
        # Without flush, the guess waits in a buffer and the time runs out.
        print("".join(guess), flush=True)
        answer = tuple(int(word) for word in sys.stdin.readline().split())
        codes = [code for code in codes if score(guess, code) == answer]


if __name__ == "__main__":
    main()
