"""The time of a node's loop: the steady clock, or a simulator's."""

from __future__ import annotations

import time
from collections.abc import Iterator

from rclpy.clock import Clock

from rocky_motion import pacing


class LoopClock:
    def __init__(self, simulated: Clock | None = None) -> None:
        self._simulated = simulated

    def now(self) -> float:
        return self._simulated.now().nanoseconds / 1e9 if self._simulated else time.monotonic()

    def ticks(self, period: float) -> Iterator[float]:
        return pacing.ticks(period, self.now, self._sleep)

    def stamp(self, moment: float) -> int:
        """A time of this clock in ROS nanoseconds."""
        if self._simulated:
            return round(moment * 1e9)
        return time.time_ns() - time.monotonic_ns() + round(moment * 1e9)

    def _sleep(self, seconds: float) -> None:
        # Simulated time comes in steps, so a tiny remainder must not turn into spinning.
        time.sleep(max(seconds, 0.002) if self._simulated else seconds)
