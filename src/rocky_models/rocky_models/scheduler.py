"""Shares one worker thread between the conversation and background jobs, most urgent first."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TypeVar

from rocky_models.llama import Abort

T = TypeVar("T")


class Priority(IntEnum):
    REPLY = 0
    READ_AHEAD = 1
    CHOICE = 2
    FORM = 3


@dataclass(order=True)
class Claim:
    priority: Priority
    arrival: int
    abort: Abort = field(default_factory=Abort, compare=False)
    woken: asyncio.Event = field(default_factory=asyncio.Event, compare=False)


class Scheduler:
    def __init__(self, niceness: int) -> None:
        # On Linux niceness belongs to a thread, and llama.cpp's threads inherit this one's.
        self.worker = ThreadPoolExecutor(1, "llama", os.nice, (niceness,))
        self._claims: list[Claim] = []
        self._arrivals = itertools.count()

    @contextlib.contextmanager
    def claim(self, priority: Priority) -> Iterator[Claim]:
        """While this is held, less urgent work is aborted and waits."""
        claim = Claim(priority, next(self._arrivals))
        for other in self._claims:
            if claim < other:
                other.abort.set()
        self._claims.append(claim)
        try:
            yield claim
        finally:
            claim.abort.set()  # if the task was cancelled, its step is still running
            self._claims.remove(claim)
            if self._claims:
                min(self._claims).woken.set()

    async def run(
        self, claim: Claim, step: Callable[[Abort], T | None], patience: float | None
    ) -> T:
        """Repeat a short step on the worker, whenever it is this claim's turn, until it answers.

        A step that takes more than `patience` seconds raises TimeoutError.
        """
        while True:
            while claim is not min(self._claims):
                claim.woken.clear()
                await claim.woken.wait()
            claim.abort = Abort()
            async with asyncio.timeout(patience):
                result = await asyncio.wrap_future(self.worker.submit(step, claim.abort))
            if result is not None:
                return result
