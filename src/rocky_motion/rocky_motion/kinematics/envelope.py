"""The poses that Rocky may take."""

from __future__ import annotations

from math import radians
from operator import gt, lt

from rocky_motion.kinematics import description
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import Pose

MAX_TILT = radians(40)  # pitch and roll
MAX_TWIST = radians(65)  # of the head against the body
# Nearer to straight behind, a daemon that steers the body itself swings it round the other way.
MAX_HEADING = radians(160)
MAX_SHIFT = 0.05  # m along each axis, which is more than the rods allow
ANTENNAS_AWAKE = radians(3), radians(45)  # upright, their gears rattle
ANTENNAS_ASLEEP = radians(-180), radians(180)  # they may have been left anywhere

# Goals keep this far inside, so that the way from one to the next seldom touches the edge.
_MARGIN = radians(0.5)
_MOTOR_MARGIN = radians(3)
_BISECTIONS = 8


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


class Envelope:
    """Angle limits alone are not enough: a sixth of that box is out of the neck's reach."""

    def __init__(self) -> None:
        self.neck = Neck()
        self._solved: tuple[Pose | None, list[float]] = None, []
        joints = description.joints()
        self._ranges = [(joints[name].lower, joints[name].upper) for name in description.STEWART]
        self._max_body_yaw = joints["yaw_body"].upper
        self.motor_speed = min(joints[name].speed for name in description.STEWART)
        turns = (MAX_TILT, MAX_TILT, MAX_HEADING, self._max_body_yaw)
        most = [MAX_SHIFT] * 3 + [angle - _MARGIN for angle in turns]
        self._boxes = {
            awake: ([-each for each in most] + [low + _MARGIN] * 2, most + [high - _MARGIN] * 2)
            for awake, (low, high) in ((True, ANTENNAS_AWAKE), (False, ANTENNAS_ASLEEP))
        }

    def solve(self, pose: Pose, motor_margin: float = 0.0) -> list[float] | None:
        """The neck's motor angles, or None if the head or the body would be out of bounds."""
        if pose is self._solved[0] and not motor_margin:  # it has just been admitted
            return self._solved[1]
        if not (
            abs(pose.roll) <= MAX_TILT
            and abs(pose.pitch) <= MAX_TILT
            and abs(pose.yaw - pose.body_yaw) <= MAX_TWIST
            and abs(pose.yaw) <= MAX_HEADING
            and abs(pose.body_yaw) <= self._max_body_yaw
        ):
            return None
        angles = self.neck.motor_angles(pose)
        for angle, (low, high) in zip(angles, self._ranges, strict=True):
            if not low + motor_margin <= angle <= high - motor_margin:
                return None
        self._solved = pose, angles
        return angles

    def admit(self, pose: Pose, *, awake: bool = True) -> Pose:
        """A finite `pose` itself if it is well inside, otherwise as much of it as is."""
        low, high = self._boxes[awake]
        boxed = pose
        if any(map(lt, pose, low)) or any(map(gt, pose, high)):
            boxed = Pose._make(map(clamp, pose, low, high))
        if abs(boxed.yaw - boxed.body_yaw) > (twist := MAX_TWIST - _MARGIN):
            yaw = clamp(boxed.yaw, boxed.body_yaw - twist, boxed.body_yaw + twist)
            boxed = boxed._replace(yaw=yaw)
        if self.solve(boxed, _MOTOR_MARGIN):
            return boxed
        inside, outside = centred(boxed), boxed
        for _ in range(_BISECTIONS):
            middle = inside.towards(outside, 0.5)
            if self.solve(middle, _MOTOR_MARGIN):
                inside = middle
            else:
                outside = middle
        return inside


def centred(pose: Pose) -> Pose:
    """The same body and antennas, with the head square on the body."""
    return Pose(0.0, 0.0, 0.0, 0.0, 0.0, pose.body_yaw, *pose[6:])
