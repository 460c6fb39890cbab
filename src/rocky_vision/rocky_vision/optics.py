"""Which way a pixel looks: the lens, and where the head holds it."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rocky_common.errors import RockyError

Array = NDArray[np.float64]

HEAD_HEIGHT = 0.177  # m above base_link, when neutral
CAMERA_IN_HEAD = np.array([0.0437, 0.0, 0.0512])  # m
#: Its columns are the optical frame's axes (right, down, forward) in the head's.
OPTICAL_IN_HEAD = np.array([[0.0, 0.0, 1.0], [-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]])


@dataclass(frozen=True)
class Lens:
    """Intrinsics as fractions of the picture's width and height, so they outlast a resize."""

    fx: float
    fy: float
    cx: float = 0.5
    cy: float = 0.5
    distortion: tuple[float, ...] = ()  # in OpenCV's order

    @classmethod
    def nominal(cls, field_of_view: float, width: int, height: int) -> Lens:
        """An ideal lens, from its horizontal field of view in radians."""
        focal = 0.5 / math.tan(field_of_view / 2)
        return cls(focal, focal * width / height)

    @classmethod
    def calibrated(cls, k: Array, distortion: Array, width: int, height: int) -> Lens:
        fx, _, cx, _, fy, cy = map(float, np.ravel(k)[:6])
        if not (min(width, height, fx, fy) > 0 and np.isfinite([*np.ravel(k), *distortion]).all()):
            raise RockyError("the camera info holds no calibration")
        if len(distortion) not in (0, 4, 5, 8, 12, 14):
            raise RockyError(f"no lens has {len(distortion)} distortion coefficients")
        return cls(fx / width, fy / height, cx / width, cy / height, tuple(map(float, distortion)))

    def matrix(self, width: float = 1, height: float = 1) -> Array:
        fx, cx, fy, cy = self.fx * width, self.cx * width, self.fy * height, self.cy * height
        return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]])

    def rays(self, *points: tuple[float, float]) -> Array:
        """A unit vector in the head's axes for each point, given as fractions of the picture."""
        import cv2  # slow, and a node without pictures never needs it

        flat = cv2.undistortPoints(
            np.array([points], float), self.matrix(), np.array(self.distortion)
        )
        rays = np.column_stack([flat.reshape(-1, 2), np.ones(len(points))]) @ OPTICAL_IN_HEAD.T
        return np.asarray(rays / np.linalg.norm(rays, axis=1, keepdims=True))


@dataclass(frozen=True)
class HeadPose:
    """In base_link axes; the default is neutral."""

    rotation: Array = field(default_factory=lambda: np.eye(3))
    shift: Array = field(default_factory=lambda: np.zeros(3))  # m

    @classmethod
    def from_numbers(cls, numbers: Array) -> HeadPose:
        """From a shift and then a quaternion (x, y, z, w) of any length."""
        x, y, z, w = numbers[3:] / np.linalg.norm(numbers[3:])
        cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
        return cls(np.eye(3) + 2 * w * cross + 2 * cross @ cross, numbers[:3])

    @property
    def forward(self) -> Array:
        return self.rotation[:, 0]

    @property
    def camera_position(self) -> Array:
        return np.asarray(self.shift + self.rotation @ CAMERA_IN_HEAD + (0, 0, HEAD_HEIGHT))

    def aim(self, ray: Array, distance: float) -> Array:
        """The heading that puts the camera's axis through the point so far along its `ray`.

        The camera sits above and ahead of the head's centre, so it moves as the head turns.
        """
        point = self.rotation @ (CAMERA_IN_HEAD + ray * distance)
        yaw, elevation = angles(point)
        return heading(yaw, elevation - math.asin(CAMERA_IN_HEAD[2] / np.linalg.norm(point)))


def heading(yaw: float, elevation: float) -> Array:
    level = math.cos(elevation)
    return np.array([level * math.cos(yaw), level * math.sin(yaw), math.sin(elevation)])


def angles(direction: Array) -> tuple[float, float]:
    """Yaw (left positive) and elevation (up positive)."""
    x, y, z = direction
    return math.atan2(y, x), math.atan2(z, math.hypot(x, y))


def angle_between(one: Array, other: Array) -> float:
    """Of two unit vectors."""
    return math.acos(max(-1.0, min(1.0, float(one @ other))))
