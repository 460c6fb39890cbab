"""Learning a move by hand, naming it, and cancelling the lesson."""

from __future__ import annotations

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from rocky_brain.memory.moves import Moves
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.moves import emote_name
from rocky_skills import Request, Skill, Turn, skill
from rocky_skills.arguments import Argument, values_in
from rocky_skills.graph.body import as_his_own
from rocky_skills.language import names
from rocky_skills.runner import Runner

_TOPIC = "Lessons"
_LONGEST_LESSON = 150.0  # s
_TAKEN = "I know a move called {} already, and I keep it. What other name can we use?"
_NAME = Argument("name", description="what the new move is to be called")


class Lessons:
    """A lesson outlives its turn, so that a word or a creak meanwhile does not end it."""

    def __init__(self, record: Callable[[], Awaitable[Any]], moves: Moves, runner: Runner) -> None:
        self._record, self._moves, self._runner = record, moves, runner
        self._lesson: asyncio.Task[None] | None = None
        self._report = skill("name a move", name="name_move", topic="", recorded=False)(self._tell)

    @property
    def skills(self) -> list[Skill]:
        learning = ["Learn this move.", "Learn this move, it's called the wave."]
        return [
            skill("learn a new move", learning, topic=_TOPIC, read=_name_asked)(self.learn_move),
            skill("cancel the lesson", ["Cancel the lesson."], topic=_TOPIC)(self.cancel_lesson),
        ]

    async def learn_move(self, turn: Turn, name: str) -> str:
        if self._lesson and not self._lesson.done():
            return "I am learning one already."
        self._lesson = asyncio.create_task(self._attend(name and await self._free(turn, name)))
        return "I go limp. After four chords, move me. Then hold me still."

    def cancel_lesson(self, turn: Turn) -> str:
        if self._lesson and self._lesson.cancel():
            return "Lesson is cancelled. I keep nothing of it."
        return "I am not learning a move now."

    async def _attend(self, name: str) -> None:
        nameless = ""
        try:
            take = await self._take()
            if take.error_code == ErrorCode.STOPPED:
                return  # he has answered the stop
            if take.error:
                raise RockyError(take.error)
            stored = self._moves.save(name or self._spare_name(), take.poses).name
        except RockyError as error:
            report = f"I learned no move: {as_his_own(str(error))}"
        else:
            report = f"I have learned {_spoken(stored)}." if name else "I have learned it."
            report += "".join(f" Part was {_why(note)}, so I changed it." for note in take.notes)
            nameless = "" if name else stored
        self._runner.start(self._report, report=report, nameless=nameless)

    async def _take(self) -> Any:
        try:
            return await asyncio.wait_for(self._record(), _LONGEST_LESSON)
        except TimeoutError:
            raise RockyError("the lesson never ended: did motion restart?") from None

    async def _tell(self, turn: Turn, report: str, nameless: str) -> str:
        if not nameless:
            return report
        name = await turn.ask(f"{report} What is it called?", _name_given, patience=2)
        name = self._moves.rename(nameless, await self._free(turn, name)).name
        turn.record()
        return f"{_spoken(name)}. Good name."

    async def _free(self, turn: Turn, name: str) -> str:
        while any(move.name == emote_name(name) for move in self._moves.all()):
            name = await turn.ask(_TAKEN.format(_spoken(name)), _name_given)
        return emote_name(name)

    def _spare_name(self) -> str:
        used = {move.name for move in self._moves.all()}
        return next(name for n in itertools.count(1) if (name := f"move_{n}") not in used)


async def _name_asked(request: Request) -> Mapping[str, Any]:
    name = names.given_in(request.words)
    if not name and request.variant == "named" and await request.confirmed():
        name = (await values_in(request, [_NAME])).get("name")
    return {"name": names.bare(name or "")}


async def _name_given(request: Request) -> str | None:
    """With or without "call it"."""
    if name := names.given_in(request.words):
        return name
    name = names.given_in(f"Call it {request.words}")
    question = "Asked what a dance move is called, is the person giving it a name?"
    return name if name and await request.judge(question) else None


def _spoken(name: str) -> str:
    return name.replace("_", " ")


def _why(note: str) -> str:
    """A note begins with its cause, and goes on with times and sizes that are no use aloud."""
    return note.partition(" at ")[0]
