"""On Erid a friend keeps watch over a sleeper."""

from __future__ import annotations

import random
from collections.abc import Callable

_CHORD_GAP = (240.0, 480.0)  # s


class SleepWatch:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.chance = random.Random()
        self._clock = clock
        self._next_chord: float | None = None

    @property
    def watching(self) -> bool:
        return self._next_chord is not None

    def begin(self) -> None:
        self._next_chord = self._clock() + self.chance.uniform(*_CHORD_GAP)

    def end(self) -> None:
        self._next_chord = None

    def chord_is_due(self) -> bool:
        """True once for each chord."""
        if self._next_chord is None or self._clock() < self._next_chord:
            return False
        self.begin()
        return True
