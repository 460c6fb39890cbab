"""Cuts a message into parts that are short enough for one danger to stand out."""

from __future__ import annotations

import re
from collections.abc import Iterator

_SHORT = 30  # words up to which a message can be judged in one piece
_WINDOW, _STRIDE, _MIN_STRIDE = 14, 8, 4  # words, for speech that runs on without a full stop
_BREAK = re.compile(r"[.,;!?\n]|\b(?:and|but|then|so|because)\b", re.IGNORECASE)


def is_short(text: str) -> bool:
    return 0 < len(text.split()) <= _SHORT


def split(text: str) -> list[str]:
    """Its sentences, with overlapping windows in place of long ones. Never the whole of it."""
    parts = []
    for sentence in re.split(r"(?<=[.!?])\s+|\n+", text.strip()):
        words = sentence.split()
        if len(words) > _WINDOW + _STRIDE:
            parts += [" ".join(words[start : start + _WINDOW]) for start in _starts(words)]
        elif words:
            parts.append(sentence)
    return parts if len(parts) > 1 else []


def _starts(words: list[str]) -> Iterator[int]:
    """Where windows begin: at a clause if one begins near enough, so that it is read whole."""
    start = 0
    while start + _WINDOW < len(words):
        yield start
        near = range(start + _MIN_STRIDE, start + _STRIDE + 1)
        start = next((at for at in near if _BREAK.search(words[at - 1])), near[-1])
    yield start


def clauses(text: str) -> list[str]:
    return [part.strip() for part in _BREAK.split(text) if part.strip()]
