"""Takes a connected body from wherever it is to where the commands are, and keeps it there.

Commands are smooth, but their stream is not: it starts, breaks off and resumes, and a robot can be
moved by hand meanwhile. So each stretch of following begins with a ramp, and has its own limiter.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

from rocky_motion.body.backends import Body, Reading
from rocky_motion.kinematics.easing import Ramp
from rocky_motion.kinematics.envelope import Envelope
from rocky_motion.kinematics.limiter import Limiter
from rocky_motion.kinematics.pose import ASLEEP, Pose
from rocky_motion.motion.limits import widest_limits

PERIOD = 0.02  # s; the daemon's own loop is no faster
SETTLING = 0.4  # s for the motors to catch up with the last command of the way to sleep


class Mode(IntEnum):
    """The values of BodyState.mode."""

    HOLDING = 0
    FOLLOWING = 1
    LIMP = 2


@dataclass(frozen=True)
class Command:
    pose: Pose
    stopped: bool
    received: float  # s, on the clock of `Driver.tick`


class Driver:
    """Make a new one for each connection."""

    def __init__(self, body: Body, envelope: Envelope, command_timeout: float) -> None:
        self.mode = Mode.HOLDING
        self._body = body
        self._envelope = envelope
        self._timeout = command_timeout
        self._limiter: Limiter | None = None
        self._ramp: Ramp | None = None
        self._bedtime: Ramp | None = None
        self._lying_for = 0.0

    def tick(self, now: float, command: Command | None) -> Reading:
        fresh = command and abs(now - command.received) < self._timeout and not command.stopped
        return self._drive(command.pose if command and fresh else None)

    def tick_to_sleep(self) -> bool:
        """One step of lying down. True once he lies, or if he has no power to."""
        if self._bedtime is None:
            self._ramp = None
        self._drive(ASLEEP)
        self._bedtime = self._ramp
        if self._bedtime and self._bedtime.finished:
            self._lying_for += PERIOD
        return self.mode is Mode.LIMP or self._lying_for > SETTLING

    def _drive(self, goal: Pose | None) -> Reading:
        reading = self._body.read()
        if not reading.powered:
            self.mode, self._limiter, self._ramp = Mode.LIMP, None, None
        elif goal is None or not goal.is_finite():
            self.mode, self._ramp = Mode.HOLDING, None
            if self._limiter:
                self._body.write(self._limiter.step(None))
        else:
            self.mode = Mode.FOLLOWING
            if self._limiter is None:
                self._limiter = Limiter(self._envelope, widest_limits(), PERIOD, reading.pose)
            self._ramp = self._ramp or Ramp(self._limiter.pose)
            self._body.write(self._limiter.step(self._ramp.step(goal, PERIOD), awake=False))
        return reading
