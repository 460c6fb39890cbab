"""Where the head has been lately, so that each picture can be given the pose it was taken in."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import Any

import numpy as np
from rclpy.qos import QoSProfile, ReliabilityPolicy

from rocky_common.names.body import BODY_STATE
from rocky_common.stamps import read_seconds
from rocky_vision.optics import Array, HeadPose

SPAN = 3.0  # s
#: Read a few times a second rather than at each message, so the queue must hold those between.
MEASUREMENTS = replace(
    BODY_STATE, reader_qos=QoSProfile(depth=50, reliability=ReliabilityPolicy.BEST_EFFORT)
)


class HeadTrack:
    """Times are on the body's clock, which the camera shares and this computer need not."""

    def __init__(self) -> None:
        self._samples: deque[tuple[float, Array]] = deque()
        self.antennas = 0.0, 0.0  # rad, the latest

    @property
    def latest(self) -> float | None:
        return self._samples[-1][0] if self._samples else None

    def add(self, state: Any) -> None:
        """Take in a BodyState."""
        time = read_seconds(state.header.stamp)
        self.antennas = tuple(state.antennas)
        at, turn = state.head.position, state.head.orientation
        if self._samples and time <= self._samples[-1][0]:  # a simulator has started again
            self._samples.clear()
        self._samples.append((time, np.array([at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w])))
        while self._samples[0][0] < time - SPAN:
            self._samples.popleft()

    def at(self, time: float) -> HeadPose:
        """Interpolated; outside the track, the pose at its nearer end."""
        later = None
        for sample in reversed(self._samples):
            if sample[0] <= time:
                return HeadPose.from_numbers(_between(sample, later, time) if later else sample[1])
            later = sample
        return HeadPose.from_numbers(later[1]) if later else HeadPose()


def _between(before: tuple[float, Array], after: tuple[float, Array], time: float) -> Array:
    start, end = before[1], after[1].copy()
    if start[3:] @ end[3:] < 0:  # the same rotation, written the long way round
        end[3:] *= -1
    return start + (end - start) * (time - before[0]) / (after[0] - before[0])
