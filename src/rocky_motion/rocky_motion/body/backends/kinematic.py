"""A body with no mass, which is wherever it was last told to be."""

from __future__ import annotations

from rocky_motion.body.backends import Reading
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import REST, Pose


class KinematicBody:
    sleeps = False

    def __init__(self) -> None:
        self._neck = Neck()
        self._pose = REST

    def connect(self, *, power_on: bool = True) -> None:
        pass

    def read(self) -> Reading:
        return Reading(self._pose, self._neck.motor_angles(self._pose))

    def write(self, pose: Pose) -> None:
        self._pose = pose

    def disconnect(self, *, power_off: bool = False) -> None:
        pass
