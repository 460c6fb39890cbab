"""A simulated body with a hand beside it. No simulator goes limp, and nobody could reach in."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import replace
from math import cos, pi, sin, tau

from rocky_motion.body.backends import Body, Reading
from rocky_motion.kinematics.easing import smoothstep
from rocky_motion.kinematics.envelope import clamp
from rocky_motion.kinematics.pose import REST, Pose, in_degrees
from rocky_motion.teaching.lesson import COUNT_IN

_LIFT = 2.0  # s in which the hand raises his head, during the count-in
_REACTION = 1.0  # s from the last chord to the wave
_WAVE = 4.0  # s


def wave(fraction: float) -> Pose:
    """The head swings twice from side to side and rolls with it, and the antennas flap."""
    turn, swell = tau * fraction, sin(pi * fraction)
    return in_degrees(
        z=5 * swell**2,
        roll=10 * swell**2 * cos(2 * turn),
        pitch=-8 * swell**2,
        yaw=24 * swell * sin(2 * turn),
        body_yaw=12 * swell * sin(turn),
        right_antenna=8 * swell * sin(3 * turn),
        left_antenna=-8 * swell * sin(3 * turn),
    )


class ScriptedHand:
    """While he is limp, it moves the simulated body through its own actuators."""

    def __init__(self, body: Body, gesture: Callable[[], str], clock: Callable[[], float]) -> None:
        self.sleeps = body.sleeps
        self._body, self._gesture, self._clock = body, gesture, clock
        self._chance = random.Random(0)
        self._grasped: tuple[float, Pose] | None = None
        self._size = self._tempo = 1.0

    def connect(self, *, power_on: bool = True) -> None:
        self._grasped = None
        self._body.connect(power_on=power_on)

    def go_limp(self) -> None:
        reading = self._body.read()
        self._grasped = self._time(reading), reading.pose
        # No hand does it the same way twice.
        self._size, self._tempo = self._chance.uniform(0.8, 1.15), self._chance.uniform(0.9, 1.1)

    def take_hold(self) -> None:
        self._grasped = None

    def read(self) -> Reading:
        if self._grasped is None:
            return self._body.read()
        if self._gesture() == "wave":
            since, start = self._grasped
            time = self._time(self._body.read()) - since
            fraction = clamp((time - COUNT_IN - _REACTION) * self._tempo / _WAVE, 0.0, 1.0)
            lifted = start.towards(REST, smoothstep(time / _LIFT))
            self._body.write(lifted.plus(wave(fraction), self._size))
        return replace(self._body.read(), powered=False)

    def write(self, pose: Pose) -> None:
        self._body.write(pose)

    def disconnect(self, *, power_off: bool = False) -> None:
        self._body.disconnect(power_off=power_off)

    def _time(self, reading: Reading) -> float:
        return self._clock() if reading.stamp is None else reading.stamp / 1e9
