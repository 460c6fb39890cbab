"""The small layers that make him seem alive. Each gives an offset from the pose beneath it."""

from __future__ import annotations

import random
from math import radians, sin, tau

from rocky_motion.kinematics.easing import Eased
from rocky_motion.kinematics.pose import ZERO, Pose, in_degrees

LISTENING = in_degrees(x=3, z=2, right_antenna=-7, left_antenna=-7)
THINKING = in_degrees(roll=8, pitch=-7, yaw=6, right_antenna=14, left_antenna=-7)
WATCHING = in_degrees(z=-10, pitch=18, right_antenna=20, left_antenna=20)
AT_EASE = in_degrees(right_antenna=12, left_antenna=12)  # he waits to be called
DROOPING = in_degrees(right_antenna=40, left_antenna=40)  # in standby, on top of WATCHING


class Posture:
    """An offset that eases in while it is `held`, and out afterwards."""

    def __init__(self, offset: Pose, settle: float) -> None:
        self.offset = offset
        self.held = False
        self._weight = Eased(settle)

    def weight(self, elapsed: float) -> float:
        return self._weight.follow(float(self.held), elapsed)


class Breathing:
    AWAKE, WATCHING = 0.25, 0.05  # Hz
    DEPTH = in_degrees(z=2.5, right_antenna=2, left_antenna=2)

    def __init__(self) -> None:
        self._phase = 0.0

    def fullness(self, elapsed: float, drowsiness: float) -> float:
        # The phase is summed, so that a change of pace is no change of position.
        self._phase += tau * elapsed * (self.AWAKE + drowsiness * (self.WATCHING - self.AWAKE))
        return sin(self._phase)


class Wobble:
    """Sways with the loudness of the voice that is leaving the speaker."""

    FULL_LEVEL = 0.15  # RMS of a stressed syllable
    STALE = 0.2  # s without a playback report

    def __init__(self) -> None:
        self._level = 0.0
        self._age = 0.0
        self._time = 0.0
        self._syllable = Eased(0.15)
        self._phrase = Eased(0.6)

    def hear(self, level: float) -> None:
        self._level = min(level / self.FULL_LEVEL, 1.0) if level > 0 else 0.0
        self._age = 0.0

    def offset(self, elapsed: float) -> Pose:
        self._age += elapsed
        self._time += elapsed
        level = self._level if self._age < self.STALE else 0.0
        syllable = self._syllable.follow(level, elapsed)
        phrase = self._phrase.follow(level, elapsed)
        if not (syllable or phrase):
            return ZERO
        flick = radians(6) * syllable
        # Rates that share no small multiple keep the sway from visibly repeating.
        return Pose(
            z=0.002 * phrase,
            roll=radians(3.0) * phrase * sin(tau * 0.73 * self._time),
            pitch=radians(4.0) * (syllable - phrase) - radians(1.5) * phrase,
            yaw=radians(3.5) * phrase * sin(tau * 0.41 * self._time),
            right_antenna=flick,
            left_antenna=flick,
        )


class Glances:
    """Now and then, with nothing to attend to, a short look to one side."""

    LENGTH = 1.8  # s

    def __init__(self, interval: float, chance: random.Random) -> None:
        self._interval = interval
        self._chance = chance
        self._yaw, self._pitch = Eased(0.6), Eased(0.6)
        self._idle_for = self._wait = 0.0
        self._aside = 0.0, 0.0
        self._plan()

    def offset(self, elapsed: float, idle: bool) -> Pose:
        self._idle_for = self._idle_for + elapsed if idle and self._interval else 0.0
        if self._idle_for > self._wait + self.LENGTH:
            self._plan()
        yaw, pitch = self._aside if self._idle_for > self._wait else (0.0, 0.0)
        yaw, pitch = self._yaw.follow(yaw, elapsed), self._pitch.follow(pitch, elapsed)
        return Pose(pitch=pitch, yaw=yaw) if yaw or pitch else ZERO

    def _plan(self) -> None:
        between = self._chance.uniform
        self._idle_for = 0.0
        self._wait = self._interval * between(0.6, 1.4)
        side = self._chance.choice((-1, 1))
        self._aside = side * radians(between(10, 25)), radians(between(-8, 4))
