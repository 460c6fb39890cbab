"""Calendar arithmetic, at which language models are poor. All dates are local."""

from __future__ import annotations

import calendar
import re
from datetime import date, datetime, time, timedelta

_DAYS = {
    "the day before yesterday": -2,
    "the day after tomorrow": 2,
    "yesterday": -1,
    "last night": -1,
    "today": 0,
    "tonight": 0,
    "this morning": 0,
    "this afternoon": 0,
    "this evening": 0,
    "tomorrow": 1,
}
_STEPS = {"last": -1, "this": 0, "next": 1}
_COUNTS = "a two three four five six seven eight nine ten".split()
_WEEKDAYS = [name.lower() for name in calendar.day_name]
_RELATIVE = re.compile(
    r"(?P<before>\b(?:until|till|by|from|since|for|to|of|before|after|the|my|our) )??\b(?:"
    rf"(?P<day>{'|'.join(_DAYS)})"
    rf"|(?P<step>last|this|next) (?P<unit>week|month|year|{'|'.join(_WEEKDAYS)})"
    rf"|(?P<count>\d{{1,2}}|{'|'.join(_COUNTS)}) (?P<span>day|week|month|year)s? ago"
    r")\b(?!['’])",
    re.IGNORECASE | re.ASCII,
)
# After these, "two years ago" is the end of a longer or a vaguer amount.
_AMOUNT = re.compile(
    r"(?i)(?:\d[.,/–-]|\b(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred and|half|or|to"
    r"|than|over|under|about|around|nearly|almost)[ -])$"
)
_SENTENCE_BEGINS = re.compile(r"(?:^|[.!?] )$|[“\"]$")
_DATE = re.compile(rf"(?<!week of )\b\d{{1,2}} (?:{'|'.join(calendar.month_name[1:])}) \d{{4}}\b")


def anchored(text: str, said_at: float) -> str:
    """With "tomorrow" and the like replaced by what they meant when they were said."""

    def anchor(found: re.Match[str]) -> str:
        before = found["before"] or ""
        lead = text[: found.start()] + before
        is_title = found[0][len(before)].isupper() and not _SENTENCE_BEGINS.search(lead)
        if found["count"] and _AMOUNT.search(lead):
            return found[0]
        if is_title or before.lower() in ("the ", "my ", "our "):  # "my last year at school"
            return found[0]
        first, _, unit = _meant(found, date.fromtimestamp(said_at))
        name = {
            "day": f"on {written(first)}",
            "week": f"in the week of {written(first)}",
            "month": f"in {first:%B %Y}",
            "year": f"in {first.year}",
        }[unit]
        if before:
            return before + name.partition(" ")[2]
        return name[0].upper() + name[1:] if _SENTENCE_BEGINS.search(lead) else name

    return _RELATIVE.sub(anchor, text)


def from_today(text: str, now: float) -> str:
    """With how far off each date is, such as "(2 days ago)", after it."""

    def place(found: re.Match[str]) -> str:
        try:
            day = datetime.strptime(found[0], "%d %B %Y").date()
        except ValueError:  # 31 February
            return found[0]
        is_near = abs((day - date.fromtimestamp(now)).days) < 100
        return f"{day.day} {day:%B} ({distance(day, now)})" if is_near else found[0]

    return _DATE.sub(place, text)


def distance(day: date, now: float) -> str:
    days = (day - date.fromtimestamp(now)).days
    if abs(days) > 60:
        return f"in {day:%B %Y}"
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get(days) or (f"in {days} days" if days > 0 else f"{-days} days ago")


def period(text: str, now: float) -> tuple[float, float] | None:
    """The start and end of the first day, week, month or year that `text` names."""
    past = re.sub(rf"(?i)\bon (?=(?:{'|'.join(_WEEKDAYS)})\b)", "last ", text)
    if not (found := _RELATIVE.search(past)):
        return None
    first, after, _ = _meant(found, date.fromtimestamp(now))
    return datetime.combine(first, time()).timestamp(), datetime.combine(after, time()).timestamp()


def day_named(text: str, now: float) -> str:
    """Such as "Friday 14 March 2031", if `text` speaks of a single day as "tomorrow" does."""
    if not (found := _RELATIVE.search(text)):
        return ""
    first, _, unit = _meant(found, date.fromtimestamp(now))
    return f"{first:%A} {written(first)}" if unit == "day" else ""


def is_ahead(text: str, now: float) -> bool:
    return (period(text, now) or (now, now))[0] > now


def written(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _meant(found: re.Match[str], today: date) -> tuple[date, date, str]:
    """The period's first day, the day after its last, and its unit."""
    if found["day"]:
        unit, steps = "day", _DAYS[found["day"].lower()]
    elif count := (found["count"] or "").lower():
        unit, steps = (
            found["span"].lower(),
            -(int(count) if count.isdigit() else _COUNTS.index(count) + 1),
        )
    else:
        unit, steps = found["unit"].lower(), _STEPS[found["step"].lower()]
    if unit in _WEEKDAYS:
        ahead = (_WEEKDAYS.index(unit) - today.weekday()) % 7
        unit, steps = "day", ahead - 7 if steps < 0 else ahead or 7 * steps
    return _start(today, unit, steps), _start(today, unit, steps + 1), unit


def _start(today: date, unit: str, steps: int) -> date:
    if unit in ("day", "week"):
        return today + timedelta(steps if unit == "day" else 7 * steps - today.weekday())
    if unit == "year":
        return date(today.year + steps, 1, 1)
    year, month = divmod(12 * today.year + today.month - 1 + steps, 12)
    return date(year, month + 1, 1)
