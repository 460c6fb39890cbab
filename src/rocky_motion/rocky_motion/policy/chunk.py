"""A chunk: a few future poses, on the clock of the observation that they answer."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import dist, tau
from typing import Any

from rocky_common.errors import RockyError, unknown
from rocky_common.stamps import read_seconds
from rocky_motion.kinematics import description
from rocky_motion.kinematics.envelope import clamp
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import REST, Pose

MAX_POINTS = 1000
MAX_HORIZON = 30.0  # s from the observation to the last pose
HEAD_AXES = ("head_x", "head_y", "head_z", "head_roll", "head_pitch", "head_yaw")
_MAX_SHIFT = 0.2  # m; a larger number must be in millimetres
_CLOCK_SLACK = 0.1  # s by which an observation may seem to come from the future
_WRONG_CLOCK = (
    "the chunk's stamp is {:+.1f} s from the robot's clock: copy the stamp of the joint state "
    "that it answers"
)


@dataclass(frozen=True, eq=False)
class Chunk:
    observed: float  # s, like the times
    times: Sequence[float]
    poses: Sequence[Pose]

    @cached_property
    def extremes(self) -> tuple[Pose, Pose]:
        """The least and the greatest value of each axis."""
        axes = list(zip(*self.poses, strict=True))
        return Pose._make(map(min, axes)), Pose._make(map(max, axes))

    def at(self, time: float) -> Pose:
        """Straight from pose to pose, and still before the first and after the last."""
        after = bisect_right(self.times, time)
        if not 0 < after < len(self.times):
            return self.poses[-1 if after else 0]
        start, end = self.times[after - 1], self.times[after]
        return self.poses[after - 1].towards(self.poses[after], (time - start) / (end - start))


class ChunkReader:
    """Turns a trajectory_msgs/JointTrajectory into a chunk, or says what is wrong with it."""

    def __init__(self) -> None:
        self._neck = Neck()
        joints = description.joints()
        self._ranges = [(joints[name].lower, joints[name].upper) for name in description.STEWART]

    def read(self, message: Any, now: float, stamp_now: float) -> Chunk:
        """`stamp_now` is the moment `now` on the clock of /joint_states."""
        stamp = read_seconds(message.header.stamp) or stamp_now  # zero is "from now", as is usual
        if not -MAX_HORIZON < stamp - stamp_now < _CLOCK_SLACK:
            raise RockyError(_WRONG_CLOCK.format(stamp - stamp_now))
        if not 0 < len(message.points) <= MAX_POINTS:
            raise RockyError(f"a chunk has 1 to {MAX_POINTS:,} points, not {len(message.points):,}")
        ahead = [read_seconds(point.time_from_start) for point in message.points]
        if any(later <= earlier for earlier, later in pairwise(ahead)):
            raise RockyError("time_from_start must rise from each point to the next")
        if not -MAX_HORIZON <= ahead[0] <= ahead[-1] <= MAX_HORIZON:
            raise RockyError(f"a chunk reaches at most {MAX_HORIZON:g} s ahead")
        names = _checked(message.joint_names)
        poses = [REST]
        for point in message.points:
            poses.append(self._pose(_values(names, point.positions), poses[-1]))
        observed = now + stamp - stamp_now
        return Chunk(observed, [observed + each for each in ahead], poses[1:])

    def _pose(self, values: dict[str, float], near: Pose) -> Pose:
        """What is not named stays at rest, with the head square on the body."""
        body_yaw = values.get("yaw_body", 0.0)
        antennas = list(map(values.get, description.ANTENNAS, REST.antennas))
        if description.STEWART[0] not in values:
            x, y, z, roll, pitch = (values.get(name, 0.0) for name in HEAD_AXES[:5])
            angles = roll, pitch, values.get("head_yaw", body_yaw)
            return Pose.measured((x, y, z), angles, body_yaw, antennas)
        spans = zip(description.STEWART, self._ranges, strict=True)
        stewart = [clamp(values[name], *span) for name, span in spans]
        pose = self._neck.pose([body_yaw, *stewart, *antennas], near)
        if not (pose.is_finite() and dist(self._neck.motor_angles(pose), stewart) < 0.01):
            raise RockyError("no pose of the head has these angles of the six neck motors")
        return pose


def _checked(names: Sequence[str]) -> Sequence[str]:
    known, given = (*description.MOTORS, *HEAD_AXES), set(names)
    for name in given.difference(known):
        raise unknown("joint", name[:80], known)
    if not 0 < len(given) == len(names):
        raise RockyError("a chunk names one or more joints, each once")
    neck = given.intersection(description.STEWART)
    if neck and (len(neck) < len(description.STEWART) or given.intersection(HEAD_AXES)):
        raise RockyError("name either all six stewart joints or any of the head's axes")
    return names


def _values(names: Sequence[str], positions: Sequence[float]) -> dict[str, float]:
    if len(positions) != len(names):
        raise RockyError(f"a point has {len(positions)} positions for {len(names)} joints")
    values = dict(zip(names, positions, strict=True))
    for name, value in values.items():
        if not abs(value) <= (_MAX_SHIFT if name in HEAD_AXES[:3] else tau):
            raise RockyError(f"{name} is {value:g}: positions are finite, in metres and radians")
    return values
