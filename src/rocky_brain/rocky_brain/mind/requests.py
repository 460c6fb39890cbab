"""Turns that code answers, because something must be done and he must say only what was."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from rocky_brain.character.persona import SHIPPED_NAME
from rocky_brain.character.reflection import quoted
from rocky_brain.learning.forgetting import Forgetting, Memento
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.tools.registry import ToolCall
from rocky_brain.understanding.intent import Reading
from rocky_brain.understanding.jobs import Job, Jobs

KEEP_WATCH = "keep_watch"
_SURE = 0.6  # the probability from which the model's reading of a request is acted on
_CERTAIN = 0.75  # and from which he erases without asking first
_MAY_FORGET = 0.25  # and from which it is asked again whether he is to forget


@dataclass(frozen=True)
class Deed:
    """What a request asks for. Nothing is done until the turn is committed."""

    run: Callable[[], Awaitable[str]]  # does it, and returns what he says
    tool: str = ""
    teaches: bool = False  # the words may hold a fact besides the request
    erases: bool = False  # neither the request nor the reply may stay in the visit's history
    offers: tuple[Memento, ...] = ()  # he asks which of these to forget


class Requests:
    def __init__(self, services: BrainServices, jobs: Jobs) -> None:
        self._services, self._jobs, self._lines = services, jobs, services.persona.lines
        self._forgetting = Forgetting(services.memory, services.search, services.similarity, jobs)

    async def deed_for(
        self, heard: str, speaker: str, reading: Reading, offered: Sequence[Memento]
    ) -> Deed | None:
        """`offered` is what his last reply offered to forget."""
        words = self._services.persona.unaddressed(heard)
        if offered:
            picked = await self._forgetting.picked(offered, words)
            if picked is not None:
                return self._erasing(picked) if picked else _saying(self._lines.kept)
        if call := self._services.tools.triggered_by(words):
            return self._calling(call)
        if not reading.may_request:
            return None
        odds = await self._jobs.choose(Job.REQUEST, words)
        if odds["sleep"] >= _SURE:
            return Deed(self._keep_watch, KEEP_WATCH, teaches=True)
        if odds["look"] >= _SURE and "look_around" in self._services.tools:
            question = words if words.endswith("?") else ""
            return self._calling(
                ToolCall("look_around", {"question": question[-500:]}), teaches=True
            )
        if odds["forget"] < _MAY_FORGET:
            return None
        to_erase = (await self._jobs.choose(Job.ERASE, f'Sentence: "{words}"'))["yes"]
        if to_erase < _SURE:
            return None
        meant = await self._forgetting.meant_by(words, heard, speaker)
        if len(meant) == 1 and to_erase >= _CERTAIN:
            return self._erasing(meant)
        asking = self._lines.forget_which if meant[1:] else self._lines.forget_sure
        line = _filled(asking, meant) if meant else self._lines.not_forgotten
        return replace(_saying(line), erases=True, offers=tuple(meant))

    def _calling(self, call: ToolCall, *, teaches: bool = False) -> Deed:
        async def run() -> str:
            said = await self._services.tools.call(call)
            return said.replace(SHIPPED_NAME, self._services.persona.name)

        return Deed(run, call.name, teaches)

    def _erasing(self, mementos: Sequence[Memento]) -> Deed:
        async def run() -> str:
            self._forgetting.erase(mementos)
            return _filled(self._lines.erased, mementos)

        return Deed(run, "forget_fact", erases=True)

    async def _keep_watch(self) -> str:
        self._services.watch.begin()
        return self._lines.keeping_watch


def _saying(line: str) -> Deed:
    async def run() -> str:
        return line

    return Deed(run)


def _filled(line: str, mementos: Sequence[Memento]) -> str:
    facts = (each.text.translate(str.maketrans("[]{}<>", "()()()")) for each in mementos)
    return line.replace("{facts}", quoted(facts))
