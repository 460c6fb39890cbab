"""The time and the date."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from rocky_skills import Request, Turn, skill
from rocky_skills.arguments import mentions
from rocky_skills.language import times

TOPIC = "Time"
_DAYS = {"day after tomorrow": 2, "day before yesterday": -2, "tomorrow": 1, "yesterday": -1}


@skill("say what time it is now", ["What time is it?"], topic=TOPIC, repeatable=True)
def tell_time(turn: Turn) -> str:
    return f"It is {times.clock(turn.now)}."


async def _which_day(request: Request) -> Mapping[str, Any]:
    return {"day": next((name for name in _DAYS if mentions(request.words, name)), "today")}


@skill(
    "say what day, month or year it is",
    ["What's the date?", "What day is it tomorrow?"],
    topic=TOPIC,
    read=_which_day,
    repeatable=True,
)
def tell_date(turn: Turn, day: str) -> str:
    offset = _DAYS.get(day, 0)
    date = turn.now.date() + timedelta(offset)
    verb = "was" if offset < 0 else "is"
    return f"{day.capitalize()} {verb} {times.calendar_day(date)}, {date.year}."


SKILLS = [tell_time, tell_date]
