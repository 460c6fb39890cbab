"""Takes a connected body from wherever it is to where the commands are, and keeps it there.

Commands are smooth, but their stream is not: it starts, breaks off and resumes, and meanwhile a
hand or another program can move the robot. So each stretch of following begins with a ramp from
where the robot is, and passes through a limiter of its own.
"""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from enum import IntEnum

from rocky_motion.body.backends import BodyLostError, GuidableBody, Reading
from rocky_motion.body.settings import BodySettings
from rocky_motion.kinematics.easing import Ramp, smoothstep
from rocky_motion.kinematics.envelope import Envelope, clamp
from rocky_motion.kinematics.limiter import Limiter
from rocky_motion.kinematics.pose import ALMOST_ASLEEP, ASLEEP, Pose
from rocky_motion.motion.limits import widest_limits

PERIOD = 0.02  # s; the daemon's own loop is no faster
LATE = 0.15  # s without a measurement; commands sent into a stalled link would arrive all at once
SETTLE_TICKS = 20
STILL = Pose._make([0.002] * 3 + [0.02] * 4 + [0.05] * 2)  # m and rad in that time
LAG_TICKS = 50  # how far the motors and the link may be behind the commands
ASTRAY = Pose._make([0.015] * 3 + [0.2] * 4 + [0.6] * 2)  # m and rad beyond those commands
LIMP_TIMEOUT = 2.0  # s without a command; longer than usual, since a hand is on him
REGAIN_TICKS = 150  # the daemon takes up to a second to say that the motors are on again


class Mode(IntEnum):
    """The values of BodyState.mode."""

    HOLDING = 0
    FOLLOWING = 1
    LIMP = 2
    GUIDED = 3


@dataclass(frozen=True)
class Command:
    pose: Pose
    stopped: bool
    received: float  # s, on the clock of `Driver.tick`
    limp: bool = False


class Driver:
    """Make a new one for each connection."""

    def __init__(self, body: GuidableBody, envelope: Envelope, settings: BodySettings) -> None:
        self.mode = Mode.HOLDING
        #: Something else has moved the robot or holds it back, and it has not caught up yet.
        self.astray = False
        self._body = body
        self._envelope = envelope
        self._settings = settings
        self._limiter: Limiter | None = None
        self._ramp: Ramp | None = None
        self._sent: deque[Pose] = deque(maxlen=LAG_TICKS)
        self._measured: deque[Pose] = deque(maxlen=SETTLE_TICKS)
        self._lying_for: int | None = None  # ticks
        self._guided = False
        self._regaining = 0  # ticks

    @property
    def caught_up(self) -> bool:
        return self._ramp is not None and self._ramp.finished

    @property
    def has_let_go(self) -> bool:
        """If the motors are off, it was a lesson that switched them off, and not the owner."""
        return self._guided

    def tick(self, now: float, command: Command | None) -> Reading | None:
        """Returns the measurement, unless it is late."""
        if command and not command.stopped:
            age = now - command.received
            self._guide(command.limp and age < LIMP_TIMEOUT)
            fresh = age < self._settings.command_timeout
            return self._drive(command.pose if fresh and not command.limp else None)
        self._guide(False)
        return self._drive(None)

    def tick_to_sleep(self) -> bool:
        """One step of lying down. True once he lies, or if he has no power to."""
        if self._lying_for is None:
            self._guide(False)
            self._ramp, self._lying_for = None, 0
        if self._lying_for:  # the last few millimetres, onto the shell, are outside the envelope
            self._body.write(
                ALMOST_ASLEEP.towards(ASLEEP, smoothstep(self._lying_for / SETTLE_TICKS))
            )
        else:
            self._drive(ALMOST_ASLEEP)
        self._lying_for += self.caught_up
        return self.mode is Mode.LIMP or self._lying_for > 2 * SETTLE_TICKS

    def _guide(self, limp: bool) -> None:
        """Whatever the commands say, a raised head is never dropped."""
        if limp and not self._guided and self._measured and self._measured[-1].is_lowered:
            self._body.go_limp()
            self._guided, self.astray = True, False
            self._let_go()
        elif self._guided and not limp:
            self._body.take_hold()
            self._guided, self._regaining = False, REGAIN_TICKS

    def _drive(self, goal: Pose | None) -> Reading | None:
        reading = self._body.read()
        if reading.age > self._settings.state_timeout:
            raise BodyLostError("the body has stopped reporting its joints; reconnecting")
        trusted = reading.age <= LATE and reading.pose.is_finite()
        if trusted and not self._guided:
            self._watch(reading)
        self._regaining = max(self._regaining - 1, 0)
        if self._limiter is None or goal is None or not (trusted and goal.is_finite()):
            unpowered = Mode.HOLDING if self._regaining else Mode.LIMP
            unpowered = Mode.GUIDED if self._guided else unpowered
            self.mode = Mode.HOLDING if reading.powered else unpowered
            self._ramp = goal = None
        else:
            self.mode = Mode.FOLLOWING
            self._ramp = self._ramp or Ramp(self._limiter.pose)
            goal = self._ramp.step(goal, PERIOD)
        if self._limiter and (goal or self._sent):
            self._sent.append(self._limiter.step(goal, awake=False))
            self._body.write(self._sent[-1])
        return reading if trusted else None

    def _watch(self, reading: Reading) -> None:
        """Let go of a robot that is not following, and take hold of it again once it is still."""
        pose = reading.pose
        self._measured.append(pose)
        if not reading.powered:
            self._let_go()
        elif self._limiter is None:
            if len(self._measured) == SETTLE_TICKS and all(
                pose.is_within(STILL, earlier) for earlier in self._measured
            ):
                self._limiter = Limiter(self._envelope, widest_limits(), PERIOD, pose)
        elif not self._sent:
            if not pose.is_within(STILL, self._limiter.pose):
                self._let_go()
        elif pose.is_within(ASTRAY, self._sent[-1]) or pose.is_within(
            ASTRAY, self._nearest_sent(pose)
        ):
            self.astray = self.astray and not self.caught_up
        # One try at getting back is seen through: giving way again and again could add up.
        elif self.caught_up or not self.astray:
            self.astray = True
            self._let_go()

    def _nearest_sent(self, pose: Pose) -> Pose:
        spans = zip(pose, zip(*self._sent, strict=True), strict=True)
        return Pose._make(clamp(value, min(sent), max(sent)) for value, sent in spans)

    def _let_go(self) -> None:
        self._limiter = None
        self._sent.clear()
        self._measured.clear()
