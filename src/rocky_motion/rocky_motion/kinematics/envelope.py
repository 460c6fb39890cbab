"""The poses that Rocky may take."""

from __future__ import annotations

from collections.abc import Callable
from math import radians
from operator import gt, lt

from rocky_motion.kinematics import description
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import Pose
from rocky_motion.kinematics.shell import Shell

MAX_TILT = radians(40)  # pitch and roll
MAX_TWIST = radians(65)  # of the head against the body
# Nearer to straight behind, a daemon that steers the body itself swings it round the other way.
MAX_HEADING = radians(160)
MAX_SHIFT = 0.05  # m along each axis, which is more than the rods allow
MIN_GAP = 0.002  # m between the head and the shell
ANTENNAS_AWAKE = radians(10), radians(45)  # nearer to upright, the vendor says, they shake
ANTENNAS_ASLEEP = radians(-180), radians(180)  # they may have been left anywhere

# Goals keep this far inside, so that the way from one to the next seldom touches the edge.
_MARGIN = radians(0.5)
_MOTOR_MARGIN = radians(3)
_GOAL_GAP = MIN_GAP + 0.001
_TWIST_RISE = 0.004  # m that take the ends of a fully turned head over the front of the rim
_BISECTIONS = 8
_PUSHES = 4


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


class Envelope:
    """A box of angle limits, less the poses that are out of reach or inside the shell."""

    def __init__(self) -> None:
        self.neck = Neck()
        self._shell = Shell()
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

    def solve(self, pose: Pose) -> list[float] | None:
        """The neck's motor angles, or None if the head or the body would be out of bounds."""
        angles = self._motor_angles(pose, 0.0)
        return angles if angles and self._shell.clears(pose, MIN_GAP) else None

    def _motor_angles(self, pose: Pose, motor_margin: float) -> list[float] | None:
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
        pose = _furthest(boxed, self._is_reachable)
        if self._shell.clears(pose, _GOAL_GAP):
            return pose
        # Shifting the head away from the rim keeps the direction in which he looks.
        for _ in range(_PUSHES):
            pose = self._shell.pushed_clear(pose, _GOAL_GAP)
            if self._shell.clears(pose, _GOAL_GAP):
                break
        return _furthest(pose, self._is_well_inside)

    def _is_reachable(self, pose: Pose) -> bool:
        return self._motor_angles(pose, _MOTOR_MARGIN) is not None

    def _is_well_inside(self, pose: Pose) -> bool:
        return self._is_reachable(pose) and self._shell.clears(pose, _GOAL_GAP)


def _furthest(pose: Pose, is_allowed: Callable[[Pose], bool]) -> Pose:
    """As far as is allowed on the way from the centred head to `pose`."""
    if is_allowed(pose):
        return pose
    inside, outside = centred(pose), pose
    for _ in range(_BISECTIONS):
        middle = inside.towards(outside, 0.5)
        if is_allowed(middle):
            inside = middle
        else:
            outside = middle
    return inside


def centred(pose: Pose) -> Pose:
    """The same heading, body and antennas, with the head level and in the middle."""
    twist = clamp((pose.yaw - pose.body_yaw) / MAX_TWIST, -1, 1)
    return Pose(0.0, 0.0, _TWIST_RISE * twist**2, 0.0, 0.0, *pose[5:])
