"""Remarks for the person at the terminal. Standard output is kept for a command's result."""

import sys


def say(message: str) -> None:
    print(f"rocky: {message}", file=sys.stderr, flush=True)
