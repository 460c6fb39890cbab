"""The Stewart platform under the head, solved by the vendor's own kinematics."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence

import numpy as np
from reachy_mini_rust_kinematics import ReachyMiniRustKinematics

from rocky_common import paths
from rocky_motion.kinematics import rotations
from rocky_motion.kinematics.pose import Pose

HEAD_HEIGHT = 0.177  # m from base_link to the neutral head
_MAX_NEWTON_STEPS = 20
_STAGE = 0.2  # rad of motor travel that the solver is trusted to follow in one go


class Neck:
    def __init__(self) -> None:
        file = paths.wheel_file("reachy_mini", "assets/kinematics_data.json")
        data = json.loads(file.read_bytes())
        self._solver = ReachyMiniRustKinematics(data["motor_arm_length"], data["rod_length"])
        for motor in data["motors"]:
            placement = np.linalg.inv(motor["T_motor_world"]).tolist()
            elbow = 1 if motor["solution"] else -1
            self._solver.add_branch(motor["branch_position"], placement, elbow)

    def motor_angles(self, pose: Pose) -> list[float]:
        """NaN where a rod cannot reach. Joint limits are not looked at."""
        angles: list[float] = self._solver.inverse_kinematics(
            pose.head_matrix(HEAD_HEIGHT), pose.body_yaw
        )
        return angles

    def pose(self, motors: Sequence[float], near: Pose) -> Pose:
        """The pose for the angles of `description.MOTORS`.

        Several poses fit the same angles. This is the one that the neck gets to from `near`.
        """
        body_yaw, stewart, antennas = motors[0], motors[1:7], motors[7:]
        start = self.motor_angles(near)
        distance = math.dist(start, stewart)
        if not math.isfinite(distance):
            return Pose._make([math.nan] * len(near))
        # The solver works in the body's frame.
        turned_back = rotations.transform((0, 0, 0), (0, 0, -near.body_yaw))
        guess = np.dot(turned_back, near.head_matrix(HEAD_HEIGHT))
        self._solver.reset_forward_kinematics(guess.tolist())
        stages = 1 + int(min(distance, math.tau) / _STAGE)
        for stage in range(1, stages + 1):
            angles = [a + (b - a) * stage / stages for a, b in zip(start, stewart, strict=True)]
            head = self._converged(angles, body_yaw)
        position = head[0][3], head[1][3], head[2][3] - HEAD_HEIGHT
        return Pose.measured(position, rotations.matrix_angles(head), body_yaw, antennas)

    def _converged(self, stewart: list[float], body_yaw: float) -> list[list[float]]:
        head: list[list[float]] = self._solver.forward_kinematics(stewart, body_yaw)
        for _ in range(_MAX_NEWTON_STEPS):
            before, head = head, self._solver.forward_kinematics(stewart, body_yaw)
            if max(map(math.dist, before, head)) < 1e-6:
                break
        return head
