"""Whether two movements go through the same angles in the same order, at whatever pace.

This is a bound on their discrete Fréchet distance, which no delay or stall of the replay changes.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

_STEP = 2  # °
_UNSURE_END = 1.0  # s at the end of the recording, which may have caught him moving


class Point(NamedTuple):
    time: float
    angle: float  # °


@dataclass(frozen=True)
class Divergence:
    """Where two movements part, and the furthest that each goes before it turns again."""

    time: float
    recorded: float
    replayed: float


def divergence(
    recorded: Iterable[Point], replayed: Iterable[Point], tolerance: float, end: float
) -> Divergence | None:
    """The replay may go on past `end`."""
    first, second = _steps(recorded), _steps(replayed)
    if not (first and second):
        return None
    # Bit i of these stands for the replay's step i.
    near: dict[float, int] = defaultdict(int)
    for angle in {each.angle for each in first}:
        bits = ("1" if abs(each.angle - angle) <= tolerance else "0" for each in reversed(second))
        near[angle] = int("".join(bits), 2)
    reachable, index = 0, 0
    for index, point in enumerate(first):
        close = near[point.angle]
        entered = (reachable | reachable << 1 if index else 1) & close
        if not entered:
            break
        # The carry of the sum runs on through each stretch of close steps.
        reachable = entered | ((entered + close) ^ close) & close
    else:
        if all(each.time > end - _UNSURE_END for each in second[reachable.bit_length() :]):
            return None
        point = second[reachable.bit_length()]
    furthest = min(reachable.bit_length(), len(second) - 1)
    return Divergence(point.time, _turning_point(first, index), _turning_point(second, furthest))


def _steps(points: Iterable[Point]) -> list[Point]:
    """The same movement in equal steps, so that neither its pace nor its stillness counts."""
    steps: list[Point] = []
    for time, angle in points:
        if not steps:
            steps.append(Point(time, round(angle / _STEP) * _STEP))
        while abs(gap := angle - steps[-1].angle) >= _STEP:
            steps.append(Point(time, steps[-1].angle + (_STEP if gap > 0 else -_STEP)))
    return steps


def _turning_point(steps: Sequence[Point], index: int) -> float:
    angles = [each.angle for each in steps[max(index - 1, 0) :]]
    turns = (b for a, b, c in zip(angles, angles[1:], angles[2:], strict=False) if a == c)
    return next(turns, angles[-1])
