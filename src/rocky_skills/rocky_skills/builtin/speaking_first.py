"""Speaking first, rarely: a greeting, and "How did it go?" after a day that someone told him of.

He does not know faces, so a greeting holds no fact. A plan is asked about only once its owner
has spoken.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Protocol

from rocky_common.errors import RockyError
from rocky_skills import Turn, skill
from rocky_skills.language.names import plain
from rocky_skills.language.persons import to_listener
from rocky_skills.runner import Runner

_NAME = "speak_first"
_FACE_STAYS = 2.0  # s before a face counts, since someone may only be walking past
_LULL = 12.0, 45.0  # s after a person's turn between which he may bring their plan up
_MOST_A_DAY = 3
_ASKS_FOR = 3  # days after a plan
_EVENT = re.compile(
    r"(?i)(?:(?:my|our|the) (.+?) (?:is|are|will be)|(?:i|we) have (?:an?|my) (.+))"
)


@dataclass(frozen=True)
class Plan:
    """Something that a person said would happen."""

    text: str  # in their words, less the date
    day: date


class Household(Protocol):
    def names(self) -> Sequence[str]:
        """Of those whom he knows."""

    def plans(self, speaker: str, days: int) -> Sequence[Plan]:
        """Their own of so many days before today, latest first. Never a secret."""

    def asked_about(self, speaker: str, plan: Plan) -> None:
        """So that his next greeting does not ask again."""


@dataclass(frozen=True)
class Conditions:
    allowed: bool  # by the owner's setting, and by what he is doing
    quiet_hours: str
    absence: float  # s with nobody about, after which a face is someone turning up


def is_quiet(hours: str, now: time) -> bool:
    """`hours` is a span such as 21:00-08:00, or empty."""
    if not hours.strip():
        return False
    try:
        start, end = (datetime.strptime(each.strip(), "%H:%M").time() for each in hours.split("-"))
    except ValueError:
        raise RockyError(f"quiet_hours must look like 21:00-08:00, not {hours[:40]!r}") from None
    return start <= now < end if start <= end else not end <= now < start


class SpeakingFirst:
    """Only counts and dates are stored, so that there is nothing here to forget."""

    def __init__(
        self, runner: Runner, household: Household, conditions: Callable[[], Conditions]
    ) -> None:
        self._runner, self._store = runner, runner.store
        self._household, self._conditions = household, conditions
        self._present_at = self._store.uptime()  # starting up is nobody's arrival
        self._face_since = self._talked_at = math.inf
        self._is_wanted = False  # he has asked for a turn, and nobody has spoken since
        self._speaker = ""
        self._skill = skill("speak first", name=_NAME, topic="", recorded=False)(self._speak)

    def heard(self, speaker: str, *, was_talk: bool) -> None:
        """A person's turn has ended. A command or a game is no opening for small talk."""
        self._speaker, self._present_at = speaker, self._store.uptime()
        self._talked_at, self._is_wanted = self._present_at if was_talk else math.inf, False
        if (state := self._store.state(_NAME)).get("unanswered"):
            self._store.save_state(_NAME, None, state | {"unanswered": False})

    def tick(self, *, sees_face: bool) -> None:
        now = self._store.uptime()
        self._face_since = min(self._face_since, now) if sees_face else math.inf
        if now - self._face_since >= _FACE_STAYS:
            has_arrived = now - self._present_at > self._conditions().absence
            self._present_at = now
            if has_arrived and self._may_speak() and self._household.names():
                self._ask_for_turn(None)
        if (silence := now - self._talked_at) > _LULL[0]:
            self._talked_at = math.inf
            if silence < _LULL[1] and self._may_speak() and self._plan_of(self._speaker):
                self._ask_for_turn(self._speaker)

    def _ask_for_turn(self, speaker: str | None) -> None:
        self._is_wanted = True
        self._runner.start(self._skill, speaker=speaker)

    def _speak(self, turn: Turn, speaker: str | None) -> str:
        """All is checked again, since someone may have spoken while this waited for its turn."""
        plan = None if speaker is None else self._plan_of(speaker)
        if not (self._is_wanted and self._may_speak()) or (speaker is not None and not plan):
            return ""
        turn.record()
        turn.state.update(unanswered=True, count=self._count() + 1, day=str(turn.now.date()))
        if speaker is None or not plan:
            return _greeting(self._household.names(), turn.now)
        turn.speaker = speaker
        turn.personal["asked"] = str(plan.day)
        self._household.asked_about(speaker, plan)
        return _question(plan, turn.now.date())

    def _may_speak(self) -> bool:
        conditions, now = self._conditions(), datetime.fromtimestamp(self._store.clock())
        is_welcome = conditions.allowed and not is_quiet(conditions.quiet_hours, now.time())
        is_rare = self._count() < _MOST_A_DAY and not self._store.state(_NAME).get("unanswered")
        return is_welcome and is_rare and not self._runner.holds_floor

    def _count(self) -> int:
        state, today = self._store.state(_NAME), date.fromtimestamp(self._store.clock())
        return int(state["count"]) if state.get("day") == str(today) else 0

    def _plan_of(self, speaker: str) -> Plan | None:
        asked = self._store.state(_NAME, speaker).get("asked", "")
        plans = self._household.plans(speaker, _ASKS_FOR)
        return next((each for each in plans if str(each.day) > asked), None)


def _greeting(names: Sequence[str], now: datetime) -> str:
    part = "morning" if now.hour < 12 else "afternoon" if now.hour < 18 else "evening"
    who = f"Is that you, {plain(names[0])}?" if len(names) == 1 else "Which friend is there?"
    return f"[happy] Good {part}! {who}"


def _question(plan: Plan, today: date) -> str:
    when = "yesterday" if (today - plan.day).days == 1 else f"on {plan.day:%A}"
    if found := _EVENT.fullmatch(text := plain(plan.text)):
        return f"[curious] I have been wondering. How did your {found[1] or found[2]} go {when}?"
    said = to_listener(text)
    said = re.sub(
        r"\b(?:are|is)\b", lambda verb: "was" if verb[0] == "is" else "were", said, count=1
    )
    return f"[curious] I remember your plan. {said} {when}. How did it go?"
