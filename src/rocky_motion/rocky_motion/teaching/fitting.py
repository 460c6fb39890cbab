"""Makes a recorded movement one that he can play, and says what had to change."""

from __future__ import annotations

import array
from collections.abc import Sequence
from dataclasses import dataclass
from math import degrees, radians

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rocky_common.errors import RockyError
from rocky_common.moves import MAX_SECONDS, RATE
from rocky_motion.kinematics.envelope import ANTENNAS_AWAKE, Envelope
from rocky_motion.kinematics.limiter import Limits, for_angles
from rocky_motion.kinematics.pose import Pose

Table = NDArray[np.float64]

_NOTICED = np.array([0.001] * 3 + [radians(1)] * 6)  # m and rad; a smaller change is not reported
_HEADROOM = 0.8  # of each limit, so that the limiter has nothing left to do
_SPREAD = 15  # poses over which a slowing begins and ends
_PASSES = 4
_MOST_LISTED = 5


@dataclass(frozen=True)
class Fitted:
    poses: Table  # at the rate of a move
    notes: list[str]

    @property
    def numbers(self) -> array.array[float]:
        return array.array("f", self.poses.astype(np.float32).tobytes())


def fit(times: Sequence[float], poses: Sequence[Pose], limits: Limits) -> Fitted:
    """`times` rise. Those in the notes count from the first."""
    envelope = Envelope()
    taken = _resampled(np.subtract(times, times[0]), np.array(poses))
    admitted = np.array([envelope.admit(pose) for pose in _rows(taken)])
    change = np.abs(admitted - taken)
    changed = change > _NOTICED
    # Where the motors do go, but he cannot stay: against their end stops, or nearly upright.
    solvable = np.array([envelope.solve(pose) is not None for pose in _rows(taken)])
    shaky = np.column_stack([*[solvable] * 7, np.abs(taken[:, 7:]) <= ANTENNAS_AWAKE[0]])

    fitted, origins = _smoothed(admitted), np.arange(len(taken)) / RATE
    too_fast = _haste(fitted, envelope, limits) > 1.05
    for _ in range(_PASSES):
        if (haste := _haste(fitted, envelope, limits)).max() <= 1.05:
            break
        slowed = np.concatenate([[0], np.cumsum(_spread(haste)) / RATE])
        fitted = _smoothed(_resampled(slowed, fitted))
    # The envelope has dents, and smoothing may have cut across one.
    fitted = np.array(
        [pose if envelope.solve(pose) else envelope.admit(pose) for pose in _rows(fitted)]
    )

    notes = [
        f"{cause} at {_stretches(where.any(axis=1))}: moved by up to {_size(change * where)}"
        for cause, where in (
            ("out of reach", changed & ~shaky),
            ("too shaky to hold", changed & shaky),
        )
        if where.any()
    ]
    if too_fast.any():
        longer = (len(fitted) - len(origins)) / RATE
        notes.append(f"too fast at {_stretches(too_fast)}: slowed, which adds {longer:.1f} s")
    return Fitted(fitted, notes)


def _rows(table: Table) -> list[Pose]:
    return list(map(Pose._make, table.tolist()))


def _resampled(times: Table, poses: Table) -> Table:
    if times[-1] > MAX_SECONDS:
        raise RockyError(f"the move takes {times[-1]:.0f} s; the limit is {MAX_SECONDS} s")
    grid = np.arange(max(round(times[-1] * RATE), 2) + 1) / RATE
    return np.column_stack([np.interp(grid, times, axis) for axis in poses.T])


def _smoothed(poses: Table) -> Table:
    """Without the encoders' steps, which would count as acceleration."""
    return np.vstack([poses[0], (poses[:-2] + 2 * poses[1:-1] + poses[2:]) / 4, poses[-1]])


def _haste(poses: Table, envelope: Envelope, limits: Limits) -> Table:
    """For each step, how many times longer it has to take."""
    speed = np.diff(poses, axis=0) * RATE
    acceleration = np.gradient(speed, axis=0) * RATE
    motors = np.array([envelope.neck.motor_angles(pose) for pose in _rows(poses)])
    ratios = [np.abs(np.diff(motors, axis=0)).max(axis=1) * RATE / envelope.motor_speed / _HEADROOM]
    bounds = limits.shift, for_angles(limits.head), limits.body, limits.antennas, limits.antennas
    for axes, bound in zip(np.split(np.arange(9), [3, 6, 7, 8]), bounds, strict=True):
        ratios.append(np.linalg.norm(speed[:, axes], axis=1) / bound.speed / _HEADROOM)
        push = np.linalg.norm(acceleration[:, axes], axis=1) / bound.acceleration / _HEADROOM
        ratios.append(np.sqrt(push))
    haste: Table = np.nanmax([*ratios, np.ones(len(speed))], axis=0)
    return haste


def _spread(haste: Table) -> Table:
    """At least as much everywhere, and with no sudden change of pace."""
    windows = sliding_window_view(np.pad(haste, _SPREAD - 1, mode="edge"), _SPREAD)
    spread: Table = sliding_window_view(windows.max(axis=1), _SPREAD).mean(axis=1)
    return spread


def _stretches(marked: NDArray[np.bool_]) -> str:
    places = np.flatnonzero(marked)
    runs = np.split(places, np.flatnonzero(np.diff(places) > RATE / 4) + 1)
    listed = [f"{run[0] / RATE:.1f}–{run[-1] / RATE + 0.1:.1f} s" for run in runs[:_MOST_LISTED]]
    more = len(runs) - len(listed)
    return ", ".join(listed) + (f" and {more} more" if more else "")


def _size(change: Table) -> str:
    turn, shift = degrees(change[:, 3:].max()), 1000 * change[:, :3].max()
    return " and ".join(f"{n:.0f}{unit}" for n, unit in ((turn, "°"), (shift, " mm")) if n)
