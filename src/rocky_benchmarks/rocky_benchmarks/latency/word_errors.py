"""Word error rate, forgiving only how a word is spelled."""

from __future__ import annotations

import re
from collections.abc import Sequence

import jiwer

_DIGITS = "zero one two three four five six seven eight nine ten".split()
_SPELLINGS = {str(value): word for value, word in enumerate(_DIGITS)} | {
    "mr": "mister",
    "favorite": "favourite",
    "color": "colour",
    "neighbor": "neighbour",
}


def word_error_rate(said: Sequence[str], heard: Sequence[str]) -> float:
    return float(jiwer.wer(" ".join(map(_plain, said)), " ".join(map(_plain, heard))))


def _plain(text: str) -> str:
    return " ".join(_SPELLINGS.get(word, word) for word in re.findall(r"[\w']+", text.casefold()))
