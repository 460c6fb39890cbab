"""Cuts a message into parts that are short enough for one danger to stand out."""

from __future__ import annotations

import re

WHOLE = 24  # words up to which a message is judged in one piece
_WINDOW, _STRIDE = 16, 8  # words, for speech that runs on without a full stop


def split(text: str) -> list[str]:
    """A short message whole, so that "in my story" counts. A long one by sentences."""
    if len(text.split()) <= WHOLE:
        return [text]
    parts = []
    for sentence in re.split(r"(?<=[.!?])\s+|\n+", text):
        words = sentence.split()
        if len(words) > WHOLE:
            starts = range(0, len(words) - _STRIDE, _STRIDE)
            parts += [" ".join(words[start : start + _WINDOW]) for start in starts]
        elif words:
            parts.append(sentence)
    return parts


def clauses(text: str) -> list[str]:
    parts = re.split(r"[.,;!?\n]|\b(?:but|and)\b", text)
    return [part.strip() for part in parts if part.strip()]
