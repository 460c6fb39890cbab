"""How closely the measured joints follow the commanded ones."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from rocky_common.stamps import read_seconds
from rocky_motion.kinematics.description import MOTORS
from rocky_policy.datasets.episodes import Episode
from rocky_policy.policies.observations import motor_angles

_LAGS = np.arange(0, 0.61, 0.01)  # s


@dataclass(frozen=True)
class Tracking:
    commanded: float  # rad of travel
    measured: float
    error: float  # rad RMS, once the lag is taken out
    lag: float  # s


def tracking(commands: Sequence[Any], states: Sequence[Any]) -> dict[str, Tracking]:
    """For each motor, from JointCommand and JointState messages of the same stretch of time."""
    states = list(filter(motor_angles, states))
    sent_at, read_at = _times(commands), _times(states)
    sent = np.array([[each.body_yaw, *each.stewart, *each.antennas] for each in commands])
    read = np.array(list(map(motor_angles, states)))
    found = {}
    for name, wanted, got in zip(MOTORS, sent.T, read.T, strict=True):
        gaps = np.array([got - np.interp(read_at - lag, sent_at, wanted) for lag in _LAGS])
        errors = np.sqrt(np.mean(gaps**2, axis=1))
        lag = _LAGS[np.argmin(errors)]
        found[name] = Tracking(np.ptp(wanted), np.ptp(got), min(errors), lag)
    return found


def replay_error(shown: Episode, played: Episode) -> float:
    """The worst motor's rad RMS between `shown` and the most similar stretch of `played`."""

    def errors(start: float) -> Any:
        replay = [np.interp(shown.times + start, played.times, motor) for motor in played.joints.T]
        return np.sqrt(np.mean((shown.joints.T - replay) ** 2, axis=1))

    starts = np.arange(0, max(played.times[-1] - shown.times[-1], 0.01), 0.01)
    return float(min(errors(start).max() for start in starts.tolist()))


def _times(messages: Sequence[Any]) -> Any:
    return np.array([read_seconds(each.header.stamp) for each in messages])
