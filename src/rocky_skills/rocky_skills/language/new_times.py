"""The new time in a request such as "Make that half past five" or "Add ten minutes"."""

from __future__ import annotations

import re
from datetime import datetime, timedelta

from rocky_skills.language import durations, times
from rocky_skills.language.numbers import in_digits

_OLD_TIME = re.compile(r"(?i)\bfrom .+?(?=\bto )|,? (?:not|instead|rather than|please|thanks)\b.*")
_PRONOUN = re.compile(r"(?i)\b(?:the|that|this) one\b")
_SOONER = re.compile(r"(?i)\b(?:earlier|sooner|forward|less|off the)\b")
_LATER = re.compile(
    r"(?i)\b(?:add|another|more|extra|extend|later|longer|back|by|delay|postpone)\b"
)
_LEEWAY = timedelta(hours=6)  # so that of the two times that "five" may mean, the nearer is taken


def split(words: str, now: datetime) -> tuple[str, str]:
    """What is to be moved, and the phrase that gives the new time, which is empty if none does."""
    each = _OLD_TIME.sub("", in_digits(_PRONOUN.sub("", words))).strip(" .!?").split()
    for at in range(len(each)):
        ending = " ".join(each[at:])
        for phrase in (ending, f"at {ending}", f"in {ending}"):
            when, rest = times.found_in(phrase, now)
            if when and rest in ("", "at", "in") and not _is_shift(words):
                return " ".join(each[:at]), phrase
    if length := re.search(durations.DURATION, text := " ".join(each), re.IGNORECASE):
        rest = _SOONER.sub("", _LATER.sub("", text.replace(length[0], "")))
        return rest, text if _is_shift(words) else f"in {length[0]}"
    return words, ""


def due(phrase: str, old: datetime, now: datetime) -> datetime | timedelta | None:
    """Whichever of the day and the time of day is not said stays as it was."""
    if _is_shift(phrase) and (length := durations.found_in(phrase)):
        return old - length if _SOONER.search(phrase) else old + length
    if not (when := times.found_in(phrase, now)[0]) or isinstance(when.due, timedelta):
        return when.due if when else None
    undated = times.without_day(phrase)
    near = times.found_in(undated, old - _LEEWAY)[0]
    moment = near.due if near and isinstance(near.due, datetime) else old
    return datetime.combine((old if undated == phrase else when.due).date(), moment.time())


def _is_shift(words: str) -> bool:
    return bool(durations.found_in(words) and (_SOONER.search(words) or _LATER.search(words)))
