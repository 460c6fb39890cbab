"""What the model does between replies: it keeps its prompt cache ready, and it learns.

Most of the work falls in the seconds while a reply is still being played.
"""

from __future__ import annotations

import asyncio
import contextlib
import traceback
from collections.abc import Callable, Iterator

from rocky_brain.learning.learner import Learner
from rocky_brain.llm.language_model import LanguageModel, Message
from rocky_brain.mind import prompt
from rocky_brain.understanding.jobs import Jobs
from rocky_common.errors import RockyError
from rocky_common.health import Health

_CHECK_EVERY = 0.5  # s between looks for facts that were added from outside
_RENEW_EVERY = 120.0  # s between prefills that keep the model loaded
_STARTING = 5.0  # s for which an Ollama that was launched with this node may still be starting
_GIVE_WAY = 10.0  # s after a sign of the person, unless a reply is written sooner
_MAY_GO_ON = 1.5  # s after a reply is written, in which the person may yet finish their sentence
_RETRY_AFTER = 5.0  # s, when learning has failed


class Upkeep:
    def __init__(
        self,
        context: Callable[[], list[Message]],
        model: LanguageModel,
        learner: Learner,
        jobs: Jobs,
        health: Health,
        clock: Callable[[], float],
    ) -> None:
        self._context, self._model, self._learner, self._jobs = context, model, learner, jobs
        self._health, self._clock = health, clock
        self._replies = 0  # being written now
        self._anticipated = ""
        self._cached: list[Message] = []
        self._cached_at = self._busy_until = 0.0
        self._cold_jobs = list(self._jobs.all)
        self._worked = False  # since the last prefill, which a model with one cache has then lost
        self._failure = ""  # of the last chore
        self._woken = asyncio.Event()
        self._chore: asyncio.Task[bool] | None = None

    def give_way(self) -> None:
        """The person is speaking, or a reply is due. A chore is dropped, and done again later."""
        self._busy_until = self._clock() + _GIVE_WAY
        if self._chore:
            self._chore.cancel()

    def anticipate(self, words: str) -> None:
        self._anticipated = words
        self.give_way()
        self._woken.set()

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """While a reply is written. If it is finished, the model is free while it plays."""
        self.give_way()
        self._replies += 1
        try:
            yield
            self.resume(after=_MAY_GO_ON)
        finally:
            self._replies -= 1

    def resume(self, after: float = 0.0) -> None:
        self._busy_until, self._anticipated = self._clock() + after, ""
        self._woken.set()

    def forget_cache(self) -> None:
        self._cached, self._cold_jobs = [], list(self._jobs.all)
        self._woken.set()

    async def run(self) -> None:
        began = self._clock()
        while True:
            self._woken.clear()
            try:
                await self.catch_up()
            except RockyError as error:
                if self._health.is_ready or self._clock() - began > _STARTING:
                    self._health.problem("the language model", str(error))
                    self._health.note(cannot_think=error)
                self._cached = []
                await asyncio.sleep(0.25)
                continue
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), _CHECK_EVERY)

    async def catch_up(self) -> None:
        await self._prefill()
        while not self._replies and self._clock() >= self._busy_until:
            self._chore = chore = asyncio.create_task(self._next_chore())
            await asyncio.wait([chore])
            if chore.cancelled() or not chore.result():
                break
        if self._worked:
            self._cached, self._worked = [], False
        await self._prefill()

    async def _prefill(self) -> None:
        if self._replies:
            return
        wanted = [*self._context(), prompt.from_teacher(self._anticipated)]
        stale = self._clock() - self._cached_at > _RENEW_EVERY
        if wanted != self._cached or stale or not await self._model.is_loaded():
            self._cached, self._cached_at = wanted, self._clock()
            await self._model.prefill(wanted)
            self._health.note(cannot_think=self._failure)
        self._health.clear("the language model")
        self._health.ready()

    async def _next_chore(self) -> bool:
        """Do one, and say whether there was one."""
        self._worked, worked_before = True, self._worked
        try:
            found = await self._learner.step() or await self._warm_up_a_job()
        except RockyError as error:
            self._report(str(error))
            return False
        except Exception as error:  # noqa: BLE001 - he must go on answering, on this same loop
            if self._failure != (cause := f"it failed with {type(error).__name__}"):
                traceback.print_exc()
            self._report(cause)
            return False
        self._worked = worked_before or found
        self._report("")
        return found

    async def _warm_up_a_job(self) -> bool:
        if not self._cold_jobs:
            return False
        await self._jobs.warm_up(self._cold_jobs[0])
        del self._cold_jobs[0]
        return True

    def _report(self, failure: str) -> None:
        self._failure = failure
        problem = failure and f"he cannot think over what he heard: {failure}"
        self._health.set("thinking over", problem)
        self._health.note(cannot_think=failure)  # which ends a wait in `rocky memory settle`
        if failure:
            self._busy_until = self._clock() + _RETRY_AFTER
