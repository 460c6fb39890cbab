"""Numeric options that have limits."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import TypeVar

N = TypeVar("N", int, float)


def between(low: N, high: N) -> Callable[[str], N]:
    """An argparse type: a number of the same kind as its limits, and within them."""

    def number(text: str) -> N:
        if not low <= (value := type(low)(text)) <= high:
            raise argparse.ArgumentTypeError(f"{text} is not between {low} and {high}")
        return value

    return number
