"""Notices that a worker is stuck inside a model."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterator


class HungError(RuntimeError):
    """A thread cannot be stopped, so the node ends with this, and is restarted."""


class Deadline:
    def __init__(self, seconds: float, clock: Callable[[], float]) -> None:
        self.seconds = seconds
        self._clock = clock
        self._due = math.inf

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        self._due = self._clock() + self.seconds
        try:
            yield
        finally:
            self._due = math.inf

    @property
    def is_running(self) -> bool:
        return self._due < math.inf

    @property
    def missed(self) -> bool:
        return self._clock() > self._due
