"""Checks every command and every measured pose against the limits."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from rclpy.qos import QoSProfile

from rocky_bags.rules import broken_limits
from rocky_client.client import Client
from rocky_common.names import body
from rocky_common.polling import Polled
from rocky_motion.body import driver
from rocky_motion.kinematics.limiter import Limits
from rocky_motion.kinematics.pose import Pose
from rocky_motion.messages import read_pose
from rocky_motion.motion import motion_mixer
from rocky_motion.motion.limits import limits_of, widest_limits
from rocky_motion.motion.settings import MotionSettings


class Movement:
    """The messages queue up unread until they are asked about, which costs next to nothing."""

    def __init__(self, client: Client) -> None:
        patient = QoSProfile(depth=20_000)
        self._commands = Polled(client.node, replace(body.JOINT_COMMANDS, reader_qos=patient))
        self._states = Polled(client.node, replace(body.BODY_STATE, reader_qos=patient))
        self._faults: set[str] = set()
        #: False where measurements cross a lossy link, so that two may be more than a step apart.
        self.measured_evenly = True

    def poses(self) -> list[Pose]:
        """What the body has measured since the last call."""
        self._check("a command", self._commands, limits_of(MotionSettings()), motion_mixer.PERIOD)
        return self._check("the body", self._states, widest_limits(), driver.PERIOD)

    def broken_limits(self) -> list[str]:
        self.poses()
        faults, self._faults = sorted(self._faults), set()
        return faults

    def _check(self, what: str, source: Polled, limits: Limits, period: float) -> list[Pose]:
        taken = list(iter(source.take, None))
        poses = [read_pose(message) for message, _ in taken]
        # One that follows another directly is a step from it, even after a freeze.
        numbers = [sending["publication_sequence_number"] for _, sending in taken]
        gaps = np.where(np.diff(numbers) == 1, period, np.inf)
        if source is self._commands or self.measured_evenly:
            broken = broken_limits(poses, gaps, limits, period)
            self._faults.update(f"{what} broke the limit on {limit}" for limit in broken)
        return poses
