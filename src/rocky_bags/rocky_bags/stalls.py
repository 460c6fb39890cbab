"""Measures how long the machine itself stood still, without looking at any of Rocky's nodes."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from typing import Self

_TICK = 0.02  # s


class StallMeter:
    """A thread that only sleeps, and notes how late it wakes. A frozen node cannot delay it."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.longest = 0.0  # s
        self._clock = clock
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._measure, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._thread.join()

    def _measure(self) -> None:
        last = self._clock()
        while not self._done.wait(_TICK):
            now = self._clock()
            self.longest, last = max(self.longest, now - last - _TICK), now
