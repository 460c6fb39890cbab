"""What a running skill can do. One `Turn` lasts for as long as its skill runs."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, TypeVar, overload

from rocky_common.errors import ErrorCode, RockyError
from rocky_skills.ports import Body, Direction, Reply, Surroundings
from rocky_skills.request import Request
from rocky_skills.skills import Skill

T = TypeVar("T")


class UnansweredError(Exception):
    """Nobody answered. A skill that does not catch this ends in silence."""


@dataclass
class Question:
    understand: Callable[[Request], Awaitable[Any]] | None
    patience: int
    until: float  # on the store's uptime clock
    again: str = ""
    erasures: int = 0  # how often anything had been forgotten when it was asked
    is_owed: bool = False  # it went unheard, or another turn came between: say `again`
    answer: asyncio.Future[Any] = field(default_factory=asyncio.Future)


class Turn:
    def __init__(self, skill: Skill, surroundings: Surroundings) -> None:
        self.skill, self.model, self.store = skill, surroundings.model, surroundings.store
        self.heard = ""  # the latest words; empty in a turn of his own
        self.speaker = ""  # who said them, or whom a wake-up is for; empty if that is not known
        self.late = timedelta()  # how long after its time a wake-up is being told
        self._surroundings = surroundings
        self._states: dict[str | None, dict[str, Any]] = {}  # by person; None for its own
        # The rest is the runner's.
        self.reply: Reply | None = None  # while he can be heard
        self.question: Question | None = None
        self.paused = asyncio.Event()  # it has ended, or awaits an answer
        self.task: asyncio.Task[None] | None = None
        self.voicing: asyncio.Task[str] | None = None

    @property
    def now(self) -> datetime:
        return datetime.fromtimestamp(self.store.clock())

    @property
    def state(self) -> dict[str, Any]:
        """This skill's own, of anything that JSON can hold. It is saved after each turn."""
        return self._state_of(None)

    @property
    def personal(self) -> dict[str, Any]:
        """The same for the speaker alone. It is erased when they are forgotten."""
        return self._state_of(self.speaker)

    def say(self, line: str) -> None:
        """Write plain English: the persona's tics are added."""
        if self.reply and line:
            self.reply.say(line)

    def chord(self, name: str) -> None:
        """It sounds after what has been said so far."""
        if self.reply:
            self.reply.chord(name)

    async def voice(self, instruction: str, most_words: int = 30) -> str:
        """Have the language model say something in character. Returns what it said, if anything."""
        if not self.reply:
            return ""
        self.voicing = voicing = asyncio.create_task(self.reply.voice(instruction, most_words))
        try:
            await asyncio.wait([voicing])
        finally:
            self.voicing = None
            voicing.cancel()
        return "" if voicing.cancelled() else voicing.result()

    @overload
    async def ask(self, line: str, *, seconds: float = ..., patience: int = ...) -> str: ...

    @overload
    async def ask(
        self,
        line: str,
        understand: Callable[[Request], Awaitable[T | None]],
        *,
        seconds: float = ...,
        patience: int = ...,
        again: str = ...,
    ) -> T: ...

    async def ask(
        self,
        line: str,
        understand: Callable[[Request], Awaitable[Any]] | None = None,
        *,
        seconds: float = 60.0,
        patience: int = 0,
        again: str = "",
    ) -> Any:
        """Say a line, which may be empty, and hold the floor until it is answered.

        `understand` sees each turn before any other skill does, and gives the answer in it, or
        None. Without it, the answer is any words that are not plainly a request for another skill.
        After `seconds`, or more than `patience` other turns, this raises `UnansweredError`.
        After each other turn that he has patience for, he says `again`.
        """
        self.say(line)
        until = self.store.uptime() + seconds
        self.question = Question(understand, patience, until, again, self._surroundings.erasures())
        self.paused.set()
        try:
            return await self.question.answer
        finally:
            self.question = None

    async def move(self, name: str) -> float:
        """Begin an emote, a dance or a taught move. Returns how many seconds it will take."""
        return await self.body.move(name)

    async def face(self, direction: Direction, hold: float = 8.0) -> float:
        """Begin to turn to a direction (forward, left, up), and stay so for `hold` seconds."""
        return await self.body.face(direction, hold)

    @property
    def body(self) -> Body:
        if not self._surroundings.body:
            raise RockyError("I have no body to move.", ErrorCode.UNAVAILABLE)
        return self._surroundings.body

    def facts(self, about: str = "", most: int = 5) -> list[str]:
        """What he was taught about something, or else his newest facts. Never a secret."""
        return self._surroundings.facts(about, most, self.speaker)

    def teach(self, sentence: str) -> None:
        """Have him learn it as if the speaker had said it. Answers to `ask` are not kept."""
        self._surroundings.teach(sentence, self.speaker)

    def wake(self, skill: Skill, when: datetime | timedelta, /, **arguments: Any) -> None:
        """Run a skill later, in a turn of his own. That survives a restart."""
        self.store.add_wake(skill.name, arguments, self.speaker, when)

    def record(self) -> None:
        """Name the skill in the record of this turn."""
        if self.reply:
            self.reply.used(self.skill.name, self.skill.repeatable)

    def save(self) -> None:
        for person, state in self._states.items():
            self.store.save_state(self.skill.name, person, state)

    def cancel(self) -> None:
        if self.task:
            self.task.cancel()
        self.paused.set()

    def give_up(self) -> None:
        if self.question:
            with contextlib.suppress(asyncio.InvalidStateError):
                self.question.answer.set_exception(UnansweredError())

    def _state_of(self, person: str | None) -> dict[str, Any]:
        if person not in self._states:
            self._states[person] = self.store.state(self.skill.name, person)
        return self._states[person]
