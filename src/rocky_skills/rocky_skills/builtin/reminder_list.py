"""Listing, moving and cancelling timers and reminders."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from rocky_common.errors import RockyError
from rocky_skills import Request, Turn, agreed, skill
from rocky_skills.builtin.clock import TOPIC
from rocky_skills.builtin.reminders import TIMER, name_of, when_said
from rocky_skills.language import durations, new_times, numbers, times
from rocky_skills.skills import Skill
from rocky_skills.store import Store, Wake

_MOST_LISTED = 5
_REMINDER = re.compile(r"(?i)remind|alarm")
_EVERYTHING = re.compile(r"(?i)\b(?:all|both|everything|every (?:timer|reminder|alarm|one))\b")
# Words of a request to cancel or move that do not say which.
_UNTELLING = set(
    """a about actually after alarm all am an and any anymore are at be bring can cancel change
    clear could count countdown delete do don down for forget get have i in instead is it just kill
    last longer make me mean meant mind more move my need needn never no not now of off ok okay on
    one our please pm push put remind reminder remove reschedule rid running s say scrap set shift
    sorry stop t take thank that the this timer to turn wait want we will with would you
    your""".split()
)


async def _kind(request: Request) -> Mapping[str, Any]:
    timers, others = bool(TIMER.search(request.words)), bool(_REMINDER.search(request.words))
    return {"kind": "timer" if timers > others else "reminder" if others > timers else ""}


@skill(
    "say which timers and reminders are set, or how long is left",
    ["What reminders do I have?", "How long is left on the timer?"],
    topic=TOPIC,
    read=_kind,
    repeatable=True,
)
def list_reminders(turn: Turn, kind: str) -> str:
    found = _of_kind(turn, kind)
    return _listed(found, turn.now) if found else f"No {kind or 'timer or reminder'} is set."


async def _to_cancel(request: Request) -> Mapping[str, Any]:
    return {**await _kind(request), "words": request.words}


@skill(
    "cancel a timer, a reminder or an alarm",
    ["Cancel the timer.", "Don't remind me about the bins.", "Delete all my reminders."],
    topic=TOPIC,
    read=_to_cancel,
    recorded=False,
)
async def cancel_reminder(turn: Turn, kind: str, words: str) -> str:
    """He asks first unless the words leave no doubt which is meant."""
    if not (among := _of_kind(turn, kind)):
        return f"No {kind or 'timer or reminder'} is set."
    meant = _meant(words, among, turn.now) or among * (not _telling(words))
    is_doubtful = not meant or meant[1:] or _may_be_another(words, meant[0], turn.now)
    if is_doubtful and not (meant[1:] and _EVERYTHING.search(words)):
        offered = (meant or among)[:_MOST_LISTED]
        question = "Which shall I cancel?" if offered[1:] else "Shall I cancel that?"
        meant = await turn.ask(f"{_listed(offered, turn.now)} {question}", partial(_pick, offered))
    if not meant:
        return "I cancel nothing."
    for wake in meant:
        turn.store.cancel_wake(wake.id)
    turn.record()
    which = f"all {len(meant)}" if meant[1:] else f"the {name_of(**meant[0].arguments)}"
    return f"I cancelled {which}."


async def _to_move(request: Request) -> Mapping[str, Any] | None:
    which, when = new_times.split(request.words, request.now)
    return {**await _kind(request), "which": which, "when": when} if when else None


@skill(
    "change the time of a timer, a reminder or an alarm that is already set",
    ["Make that half past five.", "Move the dentist reminder to Friday.", "Add five minutes."],
    topic=TOPIC,
    read=_to_move,
    recorded=False,
)
async def move_reminder(turn: Turn, kind: str, which: str, when: str) -> str:
    """He asks first unless it is named, or is the only one."""
    if not (among := _of_kind(turn, kind)):
        return f"No {kind or 'timer or reminder'} is set."
    meant = _meant(which, among, turn.now)
    wake = max(meant or among, key=lambda each: each.id)
    name, old = name_of(**wake.arguments), datetime.fromtimestamp(wake.due)
    is_doubtful = (meant or among)[1:] or _may_be_another(which, wake, turn.now)
    if is_doubtful and not await turn.ask(f"Do you mean the {name}?", agreed):
        return "I move nothing."
    due = new_times.due(when, old, turn.now) or old
    if isinstance(due, datetime) and due <= turn.now:
        return f"{times.spoken(due, turn.now)} has passed, so I move nothing."
    if wake.arguments.get("timer") and isinstance(due, datetime):
        due = timedelta(seconds=due.timestamp() - turn.now.timestamp())
    elif wake.rule and isinstance(due, timedelta):  # what repeats follows the clock
        due += turn.now
    turn.store.add_wake(wake.skill, wake.arguments, wake.person, due, wake.rule)
    turn.store.cancel_wake(wake.id)
    turn.record()
    return f"The {name} is now due {when_said(due, wake.arguments.get('repeats', ''), turn.now)}."


async def _pick(offered: list[Wake], request: Request) -> list[Wake] | None:
    words = request.words.lower()
    places = dict(zip(("first", "second", "third", "fourth", "fifth"), offered, strict=False))
    named = _meant(words, offered, request.now)
    placed = [wake for place, wake in (places | {"last": offered[-1]}).items() if place in words]
    if (answer := await agreed(request)) is False:
        return []
    if len(picked := named if len(named) == 1 else placed) == 1:
        return picked
    agrees = _EVERYTHING.search(words) if offered[1:] else answer
    return offered if agrees and len(words.split()) < 6 else None


def _of_kind(turn: Turn, kind: str) -> list[Wake]:
    theirs = turn.store.reminders(turn.speaker)
    return [x for x in theirs if kind in ("", "timer" if x.arguments.get("timer") else "reminder")]


def _telling(words: str) -> set[str]:
    each = re.findall(r"\w+", numbers.in_digits(re.sub(r"(?i)\bone\b", "", words)).casefold())
    return {word.removesuffix("s")[:6] for word in each if _UNTELLING.isdisjoint((word, word[:-1]))}


def _meant(words: str, among: Sequence[Wake], now: datetime) -> list[Wake]:
    """Those that share the most words with the request."""
    shared = [len(_telling(words) & _telling(_described(wake, now))) for wake in among]
    return [wake for wake, count in zip(among, shared, strict=True) if 0 < count == max(shared)]


def _may_be_another(words: str, wake: Wake, now: datetime) -> bool:
    """Each has a word that the other lacks, as "call the dentist" and "call Gran" have."""
    asked, subject = _telling(words), _telling(wake.arguments["text"])
    return bool(asked - _telling(_described(wake, now)) and subject - asked)


def _described(wake: Wake, now: datetime) -> str:
    due, name = datetime.fromtimestamp(wake.due), name_of(**wake.arguments)
    if wake.arguments.get("timer"):
        left = timedelta(seconds=wake.due - now.timestamp())  # the clocks may change meanwhile
        return f"{name}, with {durations.spoken(left)} to go"
    whom = f"for {wake.person}, " if wake.person != wake.arguments["by"] else ""
    return f"{name}, {whom}{when_said(due, wake.arguments['repeats'], now)}"


def _listed(wakes: Sequence[Wake], now: datetime) -> str:
    lines = [_described(wake, now) for wake in wakes[:_MOST_LISTED]]
    more = [f"and {len(wakes) - len(lines)} more"] if wakes[len(lines) :] else []
    return " ".join(f"{line[0].upper()}{line[1:]}." for line in lines + more)


def list_skills(store: Store) -> list[Skill]:
    """With nothing set, "Make that seven" can only be a correction of something else."""
    movable = replace(move_reminder, available=lambda: _is_any_set(store))
    return [list_reminders, movable, cancel_reminder]


def _is_any_set(store: Store) -> bool:
    with contextlib.suppress(RockyError):  # the runner reports a store that cannot be read
        return bool(store.reminders())
    return False
