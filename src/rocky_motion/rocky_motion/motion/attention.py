"""Where he looks: where he is asked to, else at a fresh face, else towards a voice."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from enum import Enum
from math import atan2, copysign, hypot, isfinite, radians, remainder, tau

from rocky_motion.kinematics.easing import Eased
from rocky_motion.kinematics.envelope import MAX_HEADING, clamp
from rocky_motion.kinematics.pose import Pose

MAX_PITCH = radians(38)
MAX_HOLD = 60.0  # s
NECK_COMFORT = radians(35)  # beyond this the body comes round too,
NECK_RELIEVED = radians(15)  # until only this much is left to the neck
NECK_REACH = radians(50)
EARS_SETTLE = 0.4  # s for which the microphones' direction still reflects an earlier heading


class Source(Enum):
    """Each with the change of direction that is worth a move; less is taken for noise."""

    REQUEST = 0.0
    FACE = radians(2)
    VOICE = radians(10)


@dataclass(frozen=True)
class Target:
    source: Source
    yaw: float  # in base_link
    pitch: float
    until: float  # until when it beats lesser sources


def bearing(x: float, y: float, z: float) -> tuple[float, float] | None:
    """The yaw and pitch that face along a vector, if it has a direction."""
    length = hypot(x, y, z)
    return (atan2(y, x), atan2(-z, hypot(x, y))) if length and isfinite(length) else None


class Attention:
    """Targets are fixed in base_link, so that turning towards one never moves it."""

    def __init__(self, face_fresh: float, span: float) -> None:
        self.target: Target | None = None
        #: The last voice's yaw in base_link, and how long ago it was heard.
        self.voice: tuple[float, float] | None = None
        self._face_fresh = face_fresh
        self._span = span
        self._now = 0.0
        self._yaw, self._pitch, self._body = Eased(0.7), Eased(0.7), Eased(1.4)
        self._body_goal = 0.0
        self._headings: deque[tuple[float, float]] = deque([(0.0, 0.0)])

    def request(self, yaw: float, pitch: float, hold: float) -> None:
        self._offer(Target(Source.REQUEST, yaw, pitch, self._now + min(hold, MAX_HOLD)))

    def release(self) -> None:
        if self.target and self.target.source is Source.REQUEST:
            self.target = None

    def see_face(self, yaw: float, pitch: float, age: float) -> None:
        if age < self._face_fresh:
            self._offer(Target(Source.FACE, yaw, pitch, self._now + self._face_fresh - max(age, 0)))

    def hear_voice(self, azimuth: float, *, from_head: bool) -> None:
        if not isfinite(azimuth):
            return
        if from_head:
            earlier, latest = self._headings[0][1], self._headings[-1][1]
            if abs(latest - earlier) > Source.VOICE.value:
                return
            azimuth += latest
        self.voice = azimuth, 0.0
        self._offer(Target(Source.VOICE, azimuth, 0.0, self._now))

    def pose(self, elapsed: float, heading: float, *, resting: bool) -> Pose:
        """`heading` is the head's present yaw. While `resting`, only a request turns him."""
        self._now += elapsed
        self._headings.append((self._now, heading))
        while self._headings[0][0] < self._now - EARS_SETTLE:
            self._headings.popleft()
        self.voice = self.voice and (self.voice[0], self.voice[1] + elapsed)
        if self.target:
            asked = self.target.source is Source.REQUEST
            linger = 0.0 if asked else self._span
            if self._now > self.target.until + linger or (resting and not asked):
                self.target = None

        yaw, pitch = (self.target.yaw, self.target.pitch) if self.target else (0.0, 0.0)
        if self.target is None:
            self._body_goal = 0.0
        elif abs(yaw - self._body_goal) > NECK_COMFORT:
            self._body_goal = clamp(0.0, yaw - NECK_RELIEVED, yaw + NECK_RELIEVED)
        body = self._body.follow(self._body_goal, elapsed)
        yaw = self._yaw.follow(clamp(yaw, body - NECK_REACH, body + NECK_REACH), elapsed)
        return Pose(pitch=self._pitch.follow(pitch, elapsed), yaw=yaw, body_yaw=body)

    def _offer(self, new: Target) -> None:
        old = self.target
        if not isfinite(new.yaw + new.pitch):
            return
        if old and old.source.value < new.source.value and self._now < old.until:
            return
        yaw, pitch = remainder(new.yaw, tau), clamp(new.pitch, -MAX_PITCH, MAX_PITCH)
        if abs(yaw) > MAX_HEADING:
            # Straight behind, a degree of noise must not send him all the way round the other way.
            yaw = copysign(MAX_HEADING, old.yaw if old and abs(old.yaw) > tau / 4 else yaw)
        if old and hypot(yaw - old.yaw, pitch - old.pitch) < new.source.value:
            yaw, pitch = old.yaw, old.pitch
        self.target = Target(new.source, yaw, pitch, new.until)
