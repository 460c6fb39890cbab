"""Poses in and out of the two messages that carry one: JointCommand and BodyState."""

from __future__ import annotations

from typing import Any

from rocky_motion.kinematics import rotations
from rocky_motion.kinematics.pose import Pose


def write_pose(message: Any, pose: Pose) -> None:
    at, turn = message.head.position, message.head.orientation
    at.x, at.y, at.z = pose[:3]
    turn.x, turn.y, turn.z, turn.w = rotations.quaternion(*pose[3:6])
    message.body_yaw = pose.body_yaw
    message.antennas[:] = pose.antennas


def read_pose(message: Any) -> Pose:
    at, turn = message.head.position, message.head.orientation
    angles = rotations.quaternion_angles(turn.x, turn.y, turn.z, turn.w)
    return Pose.measured((at.x, at.y, at.z), angles, message.body_yaw, message.antennas)
