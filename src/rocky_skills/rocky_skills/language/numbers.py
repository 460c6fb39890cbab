"""Numbers as people say them."""

from __future__ import annotations

import re

from text_to_num import alpha2digit

NUMBER = r"\d+(?:\.\d+)?"
_SCALE = "hundred|thousand|million|billion"


def in_digits(words: str) -> str:
    """ "a hundred and five" becomes "105"."""
    # "A thirty second timer" is not the 32nd timer.
    words = re.sub(r"(?i)(?<!the )\b(\w+)[ -]second\b(?! of)", r"\1 seconds", words)
    words = re.sub(rf"(?i)\ba (?=(?:{_SCALE})\b)", "one ", words)
    words = re.sub(r"(?i)(?<=[a-z])-(?=(?:sec|min|hour|day|sided))", " ", words)
    words = re.sub(r"(?<=\d),(?=\d{3}\b)", "", str(alpha2digit(words, "en", 0.0)))
    return re.sub(rf"(?i)\b({NUMBER}) ({_SCALE})\b", _scaled, words)


def found_in(words: str) -> list[int | float]:
    signed = re.sub(r"(?i)(?<!\d )\b(?:minus|negative) (?=\d)", "-", in_digits(words))
    found = re.findall(rf"(?<![\w.])-?{NUMBER}", signed)
    return [float(each) if "." in each else int(each) for each in found if len(each) < 19]


def _scaled(found: re.Match[str]) -> str:
    zeros = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9}[found[2].lower()]
    return f"{float(found[1]) * 10**zeros:.15g}"
