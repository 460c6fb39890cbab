"""Lengths of time, from words and to words."""

from __future__ import annotations

import re
from datetime import timedelta

from rocky_skills.language.numbers import NUMBER, in_digits

_SECONDS = {"sec": 1, "min": 60, "hou": 3600, "hr": 3600, "day": 86_400, "wee": 604_800}
_AMOUNTS = {
    "half an": 0.5,
    "half a": 0.5,
    "a half": 0.5,
    "half": 0.5,
    "a quarter of an": 0.25,
    "quarter of an": 0.25,
    "a quarter": 0.25,
    "3 quarters of an": 0.75,
    "a couple of": 2,
    "a couple": 2,
    "a few": 3,
    "another": 1,
    "an": 1,
    "a": 1,
}
_UNIT = r"seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?"
_PART = rf"\b({'|'.join(_AMOUNTS)}|{NUMBER})( and a half)?(?: more)?[ -]?({_UNIT})\b( and a half)?"
#: For text that is `in_digits`.
DURATION = rf"{_PART}(?:,? (?:and )?{_PART})*"
_CORRECTION = re.compile(r"(?i)\b(?:no,|i mean|actually|make (?:it|that))")
_LONGEST = timedelta(days=3660)


def found_in(words: str) -> timedelta | None:
    """The first, such as "an hour and ten minutes", unless the speaker then corrects it."""
    parts = reversed(_CORRECTION.split(in_digits(words)))
    if not (found := next(filter(None, (re.search(DURATION, x, re.I) for x in parts)), None)):
        return None
    seconds = sum(
        ((_AMOUNTS.get(amount) or float(amount)) + 0.5 * bool(half or later_half))
        * _SECONDS[unit[:3].removesuffix("s")]
        for amount, half, unit, later_half in re.findall(_PART, found[0].lower())
    )
    return timedelta(seconds=seconds) if 0 < seconds <= _LONGEST.total_seconds() else None


def spoken(length: timedelta) -> str:
    """Its two largest units, such as "1 hour and 5 minutes"."""
    left, parts = max(round(length.total_seconds()), 1), []
    for unit, seconds in (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1)):
        count, left = divmod(left, seconds)
        if count:
            parts.append(f"{count} {unit}{'s' * (count > 1)}")
    return " and ".join(parts[:2])
