"""Setting and telling timers and reminders. Each is a wake-up that runs `ring` when it is due."""

from __future__ import annotations

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from rocky_skills import Request, Turn, skill
from rocky_skills.arguments import Argument, values_in
from rocky_skills.builtin.clock import TOPIC
from rocky_skills.language import durations, reminder_words, times
from rocky_skills.language.times import When
from rocky_skills.store import RING

TIMER = re.compile(r"(?i)timer|count ?down")
_LATE = timedelta(minutes=2)  # from which he says so
_WHAT = Argument("what", description="the thing to be reminded of")


def name_of(text: str, timer: str = "", **_: str) -> str:
    """Such as "egg timer" or "reminder to call Gran"."""
    if timer:
        return f"{text} timer" if text else f"timer for {timer}"
    return f"reminder {text}" if text else "alarm"


def when_said(due: datetime | timedelta, repeats: str, now: datetime) -> str:
    if isinstance(due, timedelta):
        return f"in {durations.spoken(due)}"
    return f"{repeats}, starting {times.spoken(due, now)}" if repeats else times.spoken(due, now)


@skill("tell a timer or a reminder that is due", name=RING, topic="")
def ring(turn: Turn, text: str, timer: str = "", **_: str) -> str:
    """`timer` is its length in words, and empty for a reminder."""
    turn.chord("wake")
    who = f"{turn.speaker}, " if turn.speaker else ""
    ending = " is done" if timer else ""
    line = f"[curious] {who}{'' if timer else 'this is '}your {name_of(text, timer)}{ending}."
    if turn.late >= _LATE:
        line += f" Sorry, I am late. It was due {times.spoken(turn.now - turn.late, turn.now)}."
    return line


async def _length(request: Request) -> timedelta | None:
    return durations.found_in(request.words)


async def _timer(request: Request) -> Mapping[str, Any] | None:
    length = await _length(request)
    if not (length or TIMER.search(request.words)):
        return None
    return {"length": length, "name": reminder_words.timer_name(request.words)}


@skill(
    "start a timer",
    ["Set a timer for ten minutes.", "Start a three minute egg timer."],
    topic=TOPIC,
    read=_timer,
    recorded=False,
)
async def set_timer(turn: Turn, length: timedelta | None, name: str) -> str:
    if length is None:
        length = await turn.ask("For how long?", _length)
    turn.wake(ring, length, text=name, timer=durations.spoken(length))
    turn.record()
    return f"{name} timer is set for {durations.spoken(length)}."


async def _reminder(request: Request) -> Mapping[str, Any] | None:
    waking = bool(re.search(r"(?i)\b(?:wake|get (?:me|us) up|alarm)\b", request.words))
    when, rest = times.found_in(request.words, request.now, waking=waking)
    whom, text = reminder_words.subject_of(rest)
    if not text and reminder_words.says_more(rest) and await request.confirmed():
        what = (await values_in(request, [_WHAT])).get("what") or rest
        text = f"about this: {reminder_words.addressed(what)}"
    return {"when": when, "text": text, "whom": whom}


async def _time(request: Request) -> When | None:
    bare = request.words
    fuller = (f"in {bare}", f"at {bare}") if len(bare.split()) < 5 else ()
    tries = (times.found_in(words, request.now)[0] for words in (bare, *fuller))
    return next(filter(None, tries), None)


@skill(
    "set a reminder or an alarm for later",
    [
        "Remind me to call the hospital at nine tomorrow.",
        "Every weekday at eight, remind Ana to pack her lunch.",
        "Wake me at half past six.",
    ],
    topic=TOPIC,
    read=_reminder,
    recorded=False,
)
async def set_reminder(turn: Turn, when: When | None, text: str, whom: str) -> str:
    asker = turn.speaker
    if when is None:
        when = await turn.ask("When shall I remind you?", _time)
    if isinstance(when.due, datetime) and when.due <= turn.now:
        return f"{times.spoken(when.due, turn.now)} has passed, so I set nothing."
    arguments = {"text": text, "repeats": when.repeats, "by": asker}
    turn.store.add_wake(ring.name, arguments, whom or asker, when.due, when.rule)
    turn.record()
    said = when_said(when.due, when.repeats, turn.now)
    return f"I will remind {whom or 'you'} {text}, {said}." if text else f"Alarm is set, {said}."


SKILLS = [set_timer, set_reminder, ring]
