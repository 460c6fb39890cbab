"""The last stage, which turns any sequence of goals into steps that are safe for the robot.

A step is taken only if the robot could brake from it to a standstill without leaving the envelope.
If not, it brakes now, along the path that was checked one step earlier. So no goal, however wild,
leads to a pose outside the envelope or to a stop harder than the acceleration limit.
It also brakes if turning towards a new goal would swing the head past that goal.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import dist, floor, hypot, radians, sin, sqrt
from operator import add, gt, sub

from rocky_motion.kinematics.envelope import MAX_TILT, MAX_TWIST, Envelope, centred, clamp
from rocky_motion.kinematics.pose import Pose

_STILL = [0.0] * len(Pose._fields)
_CRAWL = 0.15  # of full speed, on the way in from outside the envelope
_OVERSHOOT = radians(0.5)  # the most by which a step may commit the head to passing its goal
# In each step. A detour outlasts its cause, or he would turn straight back into the same dent.
_DETOUR_GROWS, _DETOUR_FADES = 0.1, 0.02
_LEAD = MAX_TWIST - radians(1)  # how far the head may aim ahead of where the body is now


@dataclass(frozen=True)
class Bound:
    speed: float
    acceleration: float


@dataclass(frozen=True)
class Limits:
    shift: Bound  # the head's position, in m
    head: Bound  # its rotation about any axis, in rad
    body: Bound
    antennas: Bound


class Limiter:
    """Takes one step of `period` seconds for each call, however late the call comes."""

    def __init__(self, envelope: Envelope, limits: Limits, period: float, start: Pose) -> None:
        self.pose = start
        #: The neck's motor angles. None only while coming in from a start outside the envelope.
        self.stewart = envelope.solve(start)
        self._envelope = envelope
        self._motor_stride = envelope.motor_speed * period
        self._stride = _STILL  # the last step
        self._detour = 0.0  # how far his aim is drawn from the goal towards the centred head
        groups = (
            (slice(0, 3), limits.shift),
            (slice(3, 6), for_angles(limits.head)),
            (slice(6, 7), limits.body),
            (slice(7, 8), limits.antennas),
            (slice(8, 9), limits.antennas),
        )
        self._groups = [(axes, b.speed * period, b.acceleration * period**2) for axes, b in groups]
        self._tiny = [
            min(longest, change / 2) / sqrt(len(_STILL[axes]))
            for axes, longest, change in self._groups
            for _ in _STILL[axes]
        ]

    def step(self, goal: Pose | None, *, awake: bool = True) -> Pose:
        """Move towards `goal`. Without one, or with one that is not finite, come to a halt."""
        if goal is None or not goal.is_finite():
            return self._brake()
        goal = self._envelope.admit(goal, awake=awake)
        if self._creep(goal):
            self._detour = 0.0
            return self.pose
        body_yaw = self.pose.body_yaw
        if abs(goal.yaw - body_yaw) > _LEAD:
            goal = goal._replace(yaw=clamp(goal.yaw, body_yaw - _LEAD, body_yaw + _LEAD))
        return self.pose if any(map(self._try, self._aims(goal))) else self._brake()

    def _aims(self, goal: Pose) -> Iterator[Pose]:
        """The first that is safe is taken. Where a dent is in the way, he goes by the middle."""
        detour = self._detour
        self._detour = max(detour - _DETOUR_FADES, 0.0)
        yield goal.towards(centred(goal), detour) if detour else goal
        self._detour = min(detour + _DETOUR_GROWS, 1.0)
        yield goal.towards(centred(self.pose), 0.5)
        yield centred(self.pose)
        yield self._envelope.admit(self.pose, awake=False)  # away from the edge that he is on

    def _creep(self, goal: Pose) -> bool:
        """The short way for most ticks: a step so small, after another, that it needs no brakes."""
        stride = list(map(sub, goal, self.pose))
        if self.stewart is None or any(map(gt, map(abs, stride + self._stride), self._tiny * 2)):
            return False
        stewart = self._envelope.solve(goal)
        if stewart is None or dist(stewart, self.stewart) > self._motor_stride:
            return False
        self.pose, self.stewart, self._stride = goal, stewart, stride
        return True

    def _try(self, goal: Pose) -> bool:
        error = list(map(sub, goal, self.pose))
        stride: list[float] = []
        for axes, longest, change in self._groups:
            wanted = _arriving(error[axes], longest if self.stewart else _CRAWL * longest, change)
            stride += _approach(self._stride[axes], wanted, change)
        pose = _moved(self.pose, stride)
        if self._swings_past(goal, pose, stride):
            self._brake()
            return True
        stewart = self._envelope.solve(pose)
        if stewart is None or not self._can_halt(pose, stewart, stride):
            if self.stewart is not None:
                return False
            stewart = None
        self.pose, self.stewart, self._stride = pose, stewart, stride
        return True

    def _swings_past(self, goal: Pose, pose: Pose, stride: list[float]) -> bool:
        """The three angles share one acceleration, so speeding one up slows the braking of all."""
        _, _, change = self._groups[1]
        braking_now = _halt_at(self.pose[3:6], self._stride[3:6], change)
        braking_next = _halt_at(pose[3:6], stride[3:6], change)
        return not all(
            min(at, now, aim - _OVERSHOOT) <= then <= max(at, now, aim + _OVERSHOOT)
            for at, now, then, aim in zip(
                self.pose[3:6], braking_now, braking_next, goal[3:6], strict=True
            )
        )

    def _can_halt(self, pose: Pose, stewart: list[float], stride: list[float]) -> bool:
        before = self.stewart or stewart
        while max(map(abs, map(sub, stewart, before))) <= self._motor_stride:
            stride = self._slower(stride)
            if not any(stride[:7]):  # the antennas cannot leave the span of their goals
                return True
            pose = _moved(pose, stride)
            if (following := self._envelope.solve(pose)) is None:
                break
            before, stewart = stewart, following
        return False

    def _brake(self) -> Pose:
        self._stride = self._slower(self._stride)
        self.pose = _moved(self.pose, self._stride)
        self.stewart = self.stewart and self._envelope.solve(self.pose)
        return self.pose

    def _slower(self, stride: list[float]) -> list[float]:
        slower: list[float] = []
        for axes, _, change in self._groups:
            slower += _approach(stride[axes], _STILL[axes], change)
        return slower


def for_angles(rotation: Bound) -> Bound:
    """The bound on roll, pitch and yaw that keeps the true rotation within `rotation`."""
    skew = sqrt(1 + sin(MAX_TILT))  # pitched, the roll and yaw axes are no longer square
    speed = min(rotation.speed / skew, sqrt(rotation.acceleration / 2))
    # Steady turning about two axes at once is itself an acceleration, of up to speed².
    return Bound(speed, (rotation.acceleration - speed**2) / skew)


def _arriving(error: list[float], longest: float, change: float) -> list[float]:
    """The longest step along `error` from which braking ends on the goal and not past it."""
    distance = hypot(*error)
    if distance <= min(change, longest):
        return error
    steps = floor((1 + sqrt(1 + 8 * distance / change)) / 2)
    length = min(longest, distance / steps + change * (steps - 1) / 2)
    return [each * length / distance for each in error]


def _halt_at(place: Sequence[float], stride: list[float], change: float) -> list[float]:
    """Where braking ends, when each step is shorter by `change` than the one before."""
    length = hypot(*stride)
    steps = floor(length / change)
    strides = steps and steps - change * steps * (steps + 1) / 2 / length
    return [at + each * strides for at, each in zip(place, stride, strict=True)]


def _approach(stride: list[float], wanted: list[float], change: float) -> list[float]:
    gap = dist(stride, wanted)
    if gap <= change:
        return wanted
    return [a + (b - a) * change / gap for a, b in zip(stride, wanted, strict=True)]


def _moved(pose: Pose, stride: Sequence[float]) -> Pose:
    return Pose._make(map(add, pose, stride))
