"""The rules for restarting and stopping a process, which both starters follow."""

from __future__ import annotations

import time
from collections.abc import Callable

STOP_TIMEOUT = 8.0  # s that a process has to stop; the robot needs some to lie down
_FIRST_DELAY, _LONGEST_DELAY = 0.5, 30.0  # s
_SHORT_LIFE = 3.0  # s


def prefix(niceness: int) -> tuple[str, ...]:
    """Goes before each command. The death signal stops it even if its starter is killed."""
    return ("setpriv", "--pdeathsig", "TERM", "nice", "-n", str(niceness))


class BackOff:
    """A process that keeps dying at once is restarted ever more slowly."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._started = clock()
        self._delay = _FIRST_DELAY

    def next_delay(self) -> float:
        """Call this when the process has ended. Returns the seconds to wait."""
        now = self._clock()
        short_lived = now - self._started < _SHORT_LIFE
        self._delay = min(2 * self._delay, _LONGEST_DELAY) if short_lived else _FIRST_DELAY
        self._started = now + self._delay
        return self._delay
