"""Conversions between roll-pitch-yaw, matrices and quaternions.

SciPy has these, but one of its calls takes longer than a whole motion tick should.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import atan2, cos, hypot, sin

Angles = tuple[float, float, float]  # roll, pitch and yaw about fixed axes, as in URDF
Quaternion = tuple[float, float, float, float]  # x, y, z, w


def transform(position: Sequence[float], angles: Sequence[float]) -> list[list[float]]:
    """The homogeneous matrix."""
    x, y, z = position
    roll, pitch, yaw = angles
    cr, sr, cp, sp, cy, sy = cos(roll), sin(roll), cos(pitch), sin(pitch), cos(yaw), sin(yaw)
    return [
        [cy * cp, cy * sp * sr - sy * cr, cy * sp * cr + sy * sr, x],
        [sy * cp, sy * sp * sr + cy * cr, sy * sp * cr - cy * sr, y],
        [-sp, cp * sr, cp * cr, z],
        [0.0, 0.0, 0.0, 1.0],
    ]


def matrix_angles(m: Sequence[Sequence[float]]) -> Angles:
    pitch = atan2(-m[2][0], hypot(m[0][0], m[1][0]))
    return atan2(m[2][1], m[2][2]), pitch, atan2(m[1][0], m[0][0])


def quaternion(roll: float, pitch: float, yaw: float) -> Quaternion:
    cr, cp, cy = cos(roll / 2), cos(pitch / 2), cos(yaw / 2)
    sr, sp, sy = sin(roll / 2), sin(pitch / 2), sin(yaw / 2)
    return (
        sr * cp * cy - cr * sp * sy,
        cr * sp * cy + sr * cp * sy,
        cr * cp * sy - sr * sp * cy,
        cr * cp * cy + sr * sp * sy,
    )


def quaternion_angles(x: float, y: float, z: float, w: float) -> Angles:
    forward = w * w + x * x - y * y - z * z, 2 * (x * y + w * z)
    return (
        atan2(2 * (y * z + w * x), w * w - x * x - y * y + z * z),
        atan2(2 * (w * y - x * z), hypot(*forward)),
        atan2(forward[1], forward[0]),
    )


def multiply(a: Quaternion, b: Quaternion) -> Quaternion:
    ax, ay, az, aw = a
    bx, by, bz, bw = b
    return (
        aw * bx + ax * bw + ay * bz - az * by,
        aw * by - ax * bz + ay * bw + az * bx,
        aw * bz + ax * by - ay * bx + az * bw,
        aw * bw - ax * bx - ay * by - az * bz,
    )
