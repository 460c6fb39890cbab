"""The 21 passive joints, which place the rods and close the URDF's tree onto the head."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from rocky_common.names.body import HEAD_FRAME
from rocky_motion.kinematics import description, rotations
from rocky_motion.kinematics.neck import HEAD_HEIGHT
from rocky_motion.kinematics.pose import Pose

Array = NDArray[np.float64]

PASSIVE = tuple(f"passive_{ball}_{axis}" for ball in range(1, 8) for axis in "xyz")


class Linkage:
    """Each rod sits on a ball joint at its motor's horn. The head hangs from the sixth."""

    def __init__(self) -> None:
        self._waist = _origins("yaw_body")[0]
        self._motors = _origins(*description.STEWART)
        self._balls = _origins(*(f"passive_{rod}_x" for rod in range(1, 7)))
        ends = _origins(*(f"closing_{rod}_1_frame" for rod in range(1, 6)), "passive_7_x")
        self._last_end = ends[5]
        self._rods = _unit(ends[:, :3, 3])
        self._head_to_platform = np.linalg.inv(_origins(f"{HEAD_FRAME}_frame")[0])
        sockets = _origins(*(f"closing_{rod}_2_frame" for rod in range(1, 6)))
        self._sockets = np.vstack([sockets[:, :, 3], [0, 0, 0, 1]])

    def passive_angles(self, pose: Pose, stewart: Sequence[float]) -> list[float]:
        """In the order of `PASSIVE`."""
        platform = np.array(pose.head_matrix(HEAD_HEIGHT)) @ self._head_to_platform
        body = self._waist @ _about_z([pose.body_yaw])
        balls = body @ self._motors @ _about_z(stewart) @ self._balls
        reach = (self._sockets @ platform.T - balls[:, :, 3])[:, :3]
        wanted = _unit(np.einsum("nji,nj->ni", balls[:, :3, :3], reach))
        swings = _shortest_turns(self._rods, wanted)
        last_end = balls[5, :3, :3] @ swings[5] @ self._last_end[:3, :3]
        turns = [*swings.tolist(), (last_end.T @ platform[:3, :3]).tolist()]
        return [angle for turn in turns for angle in _ball_angles(turn)]


def _origins(*names: str) -> Array:
    joints = [description.joints()[name] for name in names]
    return np.array([rotations.transform(joint.position, joint.angles) for joint in joints])


def _about_z(angles: Sequence[float]) -> Array:
    return np.array([rotations.transform((0, 0, 0), (0, 0, angle)) for angle in angles])


def _unit(vectors: Array) -> Array:
    lengths: Array = np.sqrt((vectors * vectors).sum(axis=1, keepdims=True))
    return vectors / lengths


def _shortest_turns(start: Array, end: Array) -> Array:
    """Rodrigues' formula, for each pair of unit vectors."""
    cross = end[:, :, None] * start[:, None, :] - start[:, :, None] * end[:, None, :]
    cosine = (start * end).sum(axis=1)[:, None, None]
    turns: Array = np.eye(3) + cross + cross @ cross / (1 + cosine)
    return turns


def _ball_angles(m: Sequence[Sequence[float]]) -> rotations.Angles:
    """The angles about x, then the new y, then the new z."""
    about_y = math.atan2(m[0][2], math.hypot(m[0][0], m[0][1]))
    return math.atan2(-m[1][2], m[2][2]), about_y, math.atan2(-m[0][1], m[0][0])
