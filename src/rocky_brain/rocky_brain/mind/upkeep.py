"""What the model does between replies: judging, summarising, and keeping its cache ready.

Each of these prompts is the conversation's own with a few words on the end, so none of them evicts
it from the cache. Most of the work falls in the seconds while a reply is still being played.
"""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Callable
from typing import Protocol

from rocky_brain.character import reflection
from rocky_brain.llm.language_model import LanguageModel, Message
from rocky_brain.mind import prompt
from rocky_brain.mind.visit import Visit
from rocky_brain.naivety import judge
from rocky_common.errors import RockyError
from rocky_common.health import Health

_CHECK_EVERY = 2.0  # s between looks at whether the model is still loaded
_RENEW_EVERY = 120.0  # s between prefills that keep it so
_STARTING = 5.0  # s for which an Ollama that was launched with this node may still be starting
_GIVE_WAY = 10.0  # s after a sign of the person, unless a reply is written sooner


class Thoughts(Protocol):
    @property
    def visit(self) -> Visit: ...

    def context(self) -> list[Message]:
        """The prompt, up to the teacher's next words."""

    def end_visit(self) -> None: ...


class Upkeep:
    def __init__(
        self,
        mind: Thoughts,
        model: LanguageModel,
        health: Health,
        clock: Callable[[], float],
        visit_gap: float,
    ) -> None:
        self._mind, self._model, self._health = mind, model, health
        self._clock, self._visit_gap = clock, visit_gap
        self.replies = 0  # being written now
        self._anticipated = ""
        self._cached: list[Message] = []
        self._cached_at = self._busy_until = 0.0
        self._woken = asyncio.Event()
        self._chore: asyncio.Task[bool] | None = None

    def give_way(self) -> None:
        """The person is speaking, or a reply is due. A chore is dropped, and done again later."""
        self._busy_until = self._clock() + _GIVE_WAY
        if self._chore:
            self._chore.cancel()

    def anticipate(self, words: str) -> None:
        self._anticipated = words
        if words:
            self.give_way()
        self._woken.set()

    def resume(self) -> None:
        """A reply has been written, and the model is free while it plays."""
        self._busy_until, self._cached = 0.0, []
        self.anticipate("")

    def forget_cache(self) -> None:
        self._cached = []
        self._woken.set()

    async def run(self) -> None:
        began = self._clock()
        while True:
            self._woken.clear()
            try:
                await self.catch_up()
                self._health.clear("Ollama")
                self._health.ready()
            except RockyError as error:
                if self._health.is_ready or self._clock() - began > _STARTING:
                    self._health.problem("Ollama", str(error))
                self._cached = []
                await asyncio.sleep(0.25)
                continue
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), _CHECK_EVERY)

    async def catch_up(self) -> None:
        while not self.replies and self._clock() >= self._busy_until:
            self._chore = chore = asyncio.create_task(self._next_chore())
            await asyncio.wait([chore])
            if chore.cancelled() or not chore.result():
                break
            self._cached = []
        if self.replies:
            return
        stale = self._clock() - self._cached_at > _RENEW_EVERY
        if self._next_prompt() != self._cached or stale or not await self._model.is_loaded():
            self._cached, self._cached_at = self._next_prompt(), self._clock()
            await self._model.prefill(self._cached)

    def _next_prompt(self) -> list[Message]:
        return [*self._mind.context(), prompt.from_teacher(self._anticipated)]

    async def _next_chore(self) -> bool:
        """Do one, and say whether there was one. One that fails is not tried again."""
        visit, context = self._mind.visit, self._mind.context()
        lapsed = 0 < visit.last_turn < self._clock() - self._visit_gap
        if visit.doubts:
            with contextlib.suppress(RockyError):
                doubt = visit.doubts[0]
                if await judge.is_leak(self._model, context, doubt):
                    visit.guess = doubt
            del visit.doubts[:1]
        elif visit.history.is_full or (visit.unreflected and (visit.parted or lapsed)):
            with contextlib.suppress(RockyError):
                topics = await reflection.topics_of(
                    self._model, context, visit.words, visit.subjects
                )
                if visit is self._mind.visit:  # or else something was forgotten meanwhile
                    visit.reflection.add_topics(topics)
            visit.unreflected = False
            if visit.history.is_full:
                visit.history.condense(visit.reflection.topics)
        elif lapsed:
            self._mind.end_visit()
        else:
            return False
        return True
