"""Whether the joint commands show where one chunk hands over to the next."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from rocky_common.errors import RockyError
from rocky_common.names import EVENTS, body
from rocky_common.stamps import read_seconds
from rocky_motion.kinematics.description import MOTORS
from rocky_motion.motion.motion_mixer import PERIOD

#: The joint commands, for a reader that must miss none.
EVERY_COMMAND = replace(body.JOINT_COMMANDS, reader_qos=EVENTS)
_RECOVERY = 25  # ticks in which the limiter catches up, after motion itself was held up
_ROUNDING = 1.01  # a sine's fastest step is as likely to fall on a boundary as anywhere


@dataclass(frozen=True)
class Steps:
    """The longest that a motor was sent in one tick, in rad."""

    at_boundaries: float
    inside: float

    @property
    def seamless(self) -> bool:
        return self.at_boundaries <= _ROUNDING * self.inside


def steps(commands: Sequence[Any]) -> tuple[int, dict[str, Steps]]:
    """The number of boundaries among these commands, and each motor's steps."""
    angles = np.array([[each.body_yaw, *each.stewart, *each.antennas] for each in commands])
    chunks = np.array([each.chunk for each in commands])
    gaps = np.diff([read_seconds(each.header.stamp) for each in commands])
    stalled = np.convolve(gaps > 1.5 * PERIOD, np.ones(_RECOVERY))[: len(gaps)] > 0
    driven = (chunks[1:] > 0) & (chunks[:-1] > 0) & ~stalled
    boundary = np.diff(chunks) != 0
    if not ((driven & boundary).any() and (driven & ~boundary).any()):
        raise RockyError("motion played no run of chunks: see its line in /diagnostics")
    sizes = np.abs(np.diff(angles, axis=0))
    longest = (sizes[driven & where].max(axis=0) for where in (boundary, ~boundary))
    return int((driven & boundary).sum()), dict(zip(MOTORS, map(Steps, *longest), strict=True))
