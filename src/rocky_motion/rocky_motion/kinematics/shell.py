"""The gap between the head and the rim of the body's shell, from the vendor's meshes.

The head is taken as convex: the space inside some hundreds of planes, each of which touches its
mesh. The shell is narrowest at its rim, so that is where a head meets it first.
"""

from __future__ import annotations

from functools import cache
from math import cos, dist, pi, sin, sqrt, tau
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rocky_common.meshes import mesh_file
from rocky_common.names.body import HEAD_FRAME
from rocky_motion.kinematics import description, rotations
from rocky_motion.kinematics.neck import HEAD_HEIGHT
from rocky_motion.kinematics.pose import ZERO, Pose

Points = NDArray[np.floating[Any]]

_HEAD_PARTS = ("head_front", "head_back", "neck_reference", "glasses_dolder", "big_lens")
_BODY_PARTS = ("body_top",)
_STL_FACE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
_DIRECTIONS = 640  # over a whole sphere
_RIM_POINTS = 96
_RISE = 0.7  # up for each unit inward, in moving away from the rim
_ROUNDING = 1e-6  # m; more than float32 loses


class Shell:
    def __init__(self) -> None:
        self._planes, self._rim = _head_planes(), _rim()
        self._radius = float(np.linalg.norm(self._rim[:3], axis=0).max())
        self._measured = ZERO, self.gap(ZERO)

    def clears(self, pose: Pose, margin: float) -> bool:
        """Whether the gap is at least `margin` metres.

        It shrinks no faster than the head moves, so most ticks need not measure it again.
        """
        near, gap = self._measured
        turn = dist(pose[3:5], near[3:5]) + abs(pose.yaw - near.yaw)
        turn += abs(pose.body_yaw - near.body_yaw)
        moved = dist(pose[:3], near[:3]) + turn * (self._radius + dist(near[:3], ZERO[:3]))
        if abs(gap - margin) <= moved + _ROUNDING:
            gap = self.gap(pose)
            self._measured = pose, gap
        return gap >= margin

    def gap(self, pose: Pose) -> float:
        """In metres, and negative where the rim is inside the head."""
        return float(self._heights(pose).max(axis=0).min())

    def pushed_clear(self, pose: Pose, margin: float) -> Pose:
        """With the head moved up and away from the part of the rim that is too near.

        In a tight place this can bring it too near another part.
        """
        short = margin + 2 * _ROUNDING - self._heights(pose)
        depths = np.maximum(short.min(axis=0), 0)
        x, y = (self._rim[:2] @ depths / (depths.sum() * self._radius + _ROUNDING)).tolist()
        c, s = cos(pose.body_yaw), sin(pose.body_yaw)
        away = np.array([s * y - c * x, -s * x - c * y, _RISE])
        # How fast each plane draws back from a point of the rim as the head moves that way.
        rates = self._planes[:, :3] @ (-away @ np.array(pose.head_matrix())[:3, :3])
        facing = rates > 1e-3
        needed = short[:, depths > 0][facing] / rates[facing, None]
        return pose.plus(Pose(*away.tolist()), float(needed.min(axis=0).max(initial=0.0)))

    def _heights(self, pose: Pose) -> NDArray[np.float32]:
        """Of each point of the rim (a column) over each plane of the head (a row)."""
        head = np.array(rotations.transform((0, 0, 0), pose[3:6]))
        body = np.array(rotations.transform((-pose.x, -pose.y, -pose.z), (0, 0, pose.body_yaw)))
        rim = (head.T @ body).astype(np.float32) @ self._rim
        return np.asarray(self._planes @ rim, np.float32)


@cache
def _head_planes() -> NDArray[np.float32]:
    """A row for each: its outward normal, and minus its distance from the head frame's origin."""
    mount = description.joints()[f"{HEAD_FRAME}_frame"]
    to_head = np.linalg.inv(rotations.transform(mount.position, mount.angles))
    corners = _corners(_HEAD_PARTS, to_head)
    # A Fibonacci spiral spreads the normals evenly. The rim never gets above the head.
    up = np.linspace(-1, 1, _DIRECTIONS)
    around, level = np.arange(_DIRECTIONS) * pi * (3 - sqrt(5)), np.sqrt(1 - up**2)
    normals = np.column_stack([level * np.cos(around), level * np.sin(around), up])[up < 0.3]
    reach = [(corners @ normal).max() for normal in normals]
    return np.column_stack([normals, np.negative(reach)]).astype(np.float32)


@cache
def _rim() -> NDArray[np.float32]:
    """A column for each point, measured from the neutral head, in homogeneous form."""
    waist = description.joints()["yaw_body"]
    corners = _corners(_BODY_PARTS, np.array(rotations.transform(waist.position, waist.angles)))
    corners = corners[np.argsort(-corners[:, 2])] - (0, 0, HEAD_HEIGHT)
    sectors = np.floor(np.arctan2(corners[:, 1], corners[:, 0]) / tau * _RIM_POINTS)
    highest = corners[np.unique(sectors, return_index=True)[1]]
    return np.vstack([highest.T, np.ones(len(highest))]).astype(np.float32)


def _corners(parts: tuple[str, ...], link_to_frame: Points) -> Points:
    placed = []
    for visual in description.visuals(description.urdf()):
        if visual.url.rpartition("/")[2].startswith(parts):
            faces = np.fromfile(mesh_file(visual.url), _STL_FACE, offset=84)
            place = link_to_frame @ rotations.transform(visual.position, visual.angles)
            placed.append(faces["corners"].reshape(-1, 3) @ place[:3, :3].T + place[:3, 3])
    return np.vstack(placed)
