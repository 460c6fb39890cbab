"""A pose of the whole robot, or an offset from one."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from rocky_motion.kinematics import rotations


class Pose(NamedTuple):
    """Metres and radians. The head is in base_link axes, from neutral; positive pitch is down."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    roll: float = 0.0
    pitch: float = 0.0
    yaw: float = 0.0  # not wrapped: it stays within half a turn of the body's
    body_yaw: float = 0.0
    right_antenna: float = 0.0  # outward from upright, on both sides
    left_antenna: float = 0.0

    @classmethod
    def measured(
        cls,
        position: Sequence[float],
        angles: rotations.Angles,
        body_yaw: float,
        antennas: Sequence[float],
    ) -> Pose:
        """From the robot's own terms, in which the right antenna's outward is negative."""
        x, y, z = position
        roll, pitch, yaw = angles
        yaw = body_yaw + math.remainder(yaw - body_yaw, math.tau)
        return cls(x, y, z, roll, pitch, yaw, body_yaw, -float(antennas[0]), float(antennas[1]))

    @property
    def antennas(self) -> list[float]:
        """[right, left], as the robot counts them."""
        return [-self.right_antenna, self.left_antenna]

    def head_matrix(self, lift: float = 0.0) -> list[list[float]]:
        return rotations.transform((self.x, self.y, self.z + lift), self[3:6])

    def is_finite(self) -> bool:
        return all(map(math.isfinite, self))

    def is_within(self, tolerance: Pose, of: Pose) -> bool:
        return all(abs(a - b) <= most for a, b, most in zip(self, of, tolerance, strict=True))

    @property
    def is_lowered(self) -> bool:
        """The head has only about a centimetre to fall."""
        return self.z < LOWERED.z + 0.005

    def plus(self, offset: Pose, weight: float = 1.0) -> Pose:
        if not (weight and any(offset)):
            return self
        return Pose._make([a + weight * b for a, b in zip(self, offset, strict=True)])

    def towards(self, other: Pose, fraction: float) -> Pose:
        return Pose._make([a + fraction * (b - a) for a, b in zip(self, other, strict=True)])


def in_degrees(**values: float) -> Pose:
    """A pose as a person writes one: degrees and millimetres."""
    return Pose(**{k: v / 1000 if k in "xyz" else math.radians(v) for k, v in values.items()})


ZERO = Pose()
REST = in_degrees(right_antenna=20, left_antenna=20)
#: The vendor's sleep pose, in which the head lies on the body and the motors can be switched off.
ASLEEP = in_degrees(x=-21, z=-44, pitch=24.4, right_antenna=174.75, left_antenna=174.75)
#: Just clear of the shell above that, with the antennas up. He lets go here for a lesson.
LOWERED = REST.plus(in_degrees(x=-17, z=-36, pitch=24.4))
#: On the way into and out of `ASLEEP`, which touches the shell and so is outside the envelope.
ALMOST_ASLEEP = Pose(*LOWERED[:7], *ASLEEP[7:])
