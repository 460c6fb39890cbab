"""The standing rules, which hold in any run whatever its bag says."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from rocky_common.live_turn import NO_TURN
from rocky_common.names import Topic, body, sound, turn
from rocky_common.stamps import read_seconds
from rocky_motion.kinematics.envelope import Envelope
from rocky_motion.kinematics.limiter import Limits
from rocky_motion.kinematics.pose import Pose
from rocky_motion.messages import read_pose
from rocky_motion.motion.motion_mixer import PERIOD

SILENT_WITHIN = 1.0  # s of a turn's end, however loaded the machine; it takes milliseconds
_SLACK = 1.01
_RESTART = 0.5  # s between messages, beyond which they may come from two lives of a node


class Rules:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._commanders = 0
        self._stamps: list[float] = []
        self._poses: list[Pose] = []
        self._live = NO_TURN
        self._died: dict[int, float] = {}
        self._overrun = 0.0  # s for which a dead turn was heard

    def count_commanders(self, publishers: int) -> None:
        self._commanders = max(self._commanders, publishers)

    def add(self, topic: Topic, message: Any) -> None:
        stamp = read_seconds(message.header.stamp)
        if topic is body.JOINT_COMMANDS:
            self._stamps.append(stamp)
            self._poses.append(read_pose(message))
        elif topic is turn.TURN_STATE:
            if self._live not in (NO_TURN, message.turn_id):
                self._died[self._live] = stamp
            self._live = message.turn_id
        elif topic is sound.PLAYBACK and message.level:
            self._overrun = max(self._overrun, stamp - self._died.get(message.turn_id, math.inf))

    def broken(self) -> list[str]:
        limits = broken_limits(self._poses, np.diff(self._stamps), self._limits, PERIOD)
        found = [f"a command broke the limit on {limit}" for limit in limits]
        if self._commanders != 1:
            found.append(f"{self._commanders} nodes published {body.JOINT_COMMANDS.name}")
        if self._overrun > SILENT_WITHIN:
            found.append(f"he spoke a turn for {self._overrun:.1f} s after it had ended")
        return found


def broken_limits(
    poses: list[Pose], gaps: NDArray[np.float64], limits: Limits, period: float
) -> list[str]:
    """A stall earns no longer step: however late a pose comes, it is one period from the last."""
    if len(poses) < 2:
        return []
    table, envelope = np.array(poses), Envelope()
    turns = Rotation.from_euler("xyz", table[:, 3:6])
    steps = {
        "shift": np.linalg.norm(np.diff(table[:, :3], axis=0), axis=1),
        "head": (turns[1:] * turns[:-1].inv()).magnitude(),
        "body": np.abs(np.diff(table[:, 6])),
        "antennas": np.abs(np.diff(table[:, 7:], axis=0)).max(axis=1),
    }
    # But across a restart, the last messages are lost and the massless body starts from rest.
    allowed = np.where(gaps > _RESTART, gaps, period) * _SLACK
    fast = [
        part for part, step in steps.items() if any(step > getattr(limits, part).speed * allowed)
    ]
    outside = not all(map(envelope.solve, poses))
    return [*(f"{part} speed" for part in fast), *["reach"] * outside]
