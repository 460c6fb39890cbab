"""Ways to get from one value to another without a corner."""

from __future__ import annotations

import math

from rocky_motion.kinematics.envelope import clamp
from rocky_motion.kinematics.pose import ZERO, Pose

# The mean speeds of a ramp, in m/s and rad/s. Its peak is half as much again.
_GENTLE = Pose(0.025, 0.025, 0.025, 0.7, 0.7, 0.7, 0.7, 1.5, 1.5)


def smoothstep(fraction: float) -> float:
    fraction = clamp(fraction, 0.0, 1.0)
    return fraction * fraction * (3 - 2 * fraction)


def gentle_time(gap: Pose) -> float:
    """The seconds in which he covers `gap` at an easy pace."""
    return max(abs(part) / pace for part, pace in zip(gap, _GENTLE, strict=True))


class Eased:
    """A value on a critically damped spring, which covers 95% of a step in `settle` seconds."""

    def __init__(self, settle: float, value: float = 0.0) -> None:
        self.value = value
        self.speed = 0.0
        self._rate = 4.75 / settle

    def follow(self, goal: float, elapsed: float) -> float:
        gap = self.value - goal
        if abs(gap) + abs(self.speed) < 1e-6:
            self.value, self.speed = goal, 0.0
            return goal
        decay = math.exp(-self._rate * elapsed)
        drift = (self.speed + self._rate * gap) * elapsed
        self.value = goal + (gap + drift) * decay
        self.speed = (self.speed - self._rate * drift) * decay
        return self.value


class Ramp:
    """Fades from a still pose into a moving one, taking longer the further apart they are."""

    def __init__(self, start: Pose) -> None:
        self._start = start
        self._progress = 0.0
        self._duration = 0.2  # s

    @property
    def finished(self) -> bool:
        return self._progress >= 1

    def step(self, goal: Pose, period: float) -> Pose:
        if self.finished or not goal.is_finite():
            return goal
        self._duration = clamp(gentle_time(goal.plus(self._start, -1)), self._duration, 10.0)
        self._progress += period / self._duration
        return self._start.towards(goal, smoothstep(self._progress))


class Handover:
    """Hides a change from one moving pose to another: what lay between them dies away."""

    def __init__(self) -> None:
        self._gaps: list[Eased] = []

    def begin(self, gap: Pose, speed: Pose) -> None:
        """He is `gap` from the new source, and moves at `speed` against it."""
        settle = min(0.4 + gentle_time(gap), 4.0)
        self._gaps = [Eased(settle, value) for value in gap]
        for each, pace in zip(self._gaps, speed, strict=True):
            each.speed = pace

    def advance(self, elapsed: float) -> None:
        if not any([each.follow(0.0, elapsed) for each in self._gaps]):  # noqa: C419 - each must move
            self._gaps = []

    @property
    def offset(self) -> Pose:
        return Pose._make(each.value for each in self._gaps) if self._gaps else ZERO
