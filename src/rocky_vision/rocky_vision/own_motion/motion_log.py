"""The last minute of his own movements, as angles. Only the newest thumbnail is kept."""

from __future__ import annotations

import math
from collections import deque
from dataclasses import dataclass

import cv2
import numpy as np

from rocky_vision.optics import Array
from rocky_vision.own_motion.camera_turn import thumbnail, turn_between
from rocky_vision.pictures import Picture
from rocky_vision.view import View

_SPAN = 60.0  # s
_PAUSE = 1.5  # s of stillness that end a movement
_HEAD_MOVES, _ANTENNAS_MOVE = math.radians(8), math.radians(40)  # a second; breathing is slower
LEAST_HEAD, LEAST_ANTENNAS = math.radians(6), math.radians(25)  # below which he would not notice


@dataclass(frozen=True)
class Step:
    """From one picture to the next. Rotations are vectors in the head's axes, in rad."""

    began: float
    ended: float
    felt: Array
    seen: Array | None
    antennas: Array
    faces: tuple[bool, bool]  # whether there was one before, and after


@dataclass(frozen=True)
class Movement:
    steps: list[Step]

    @property
    def felt(self) -> Array:
        """The head's roll, pitch and yaw at each picture, from where it began."""
        return _path([each.felt for each in self.steps])

    @property
    def compared(self) -> tuple[Array, Array]:
        """The same by the joints and by the camera, over the steps that the camera followed."""
        both = [(each.felt, each.seen) for each in self.steps if each.seen is not None]
        return _path([felt for felt, _ in both]), _path([seen for _, seen in both])

    @property
    def head_range(self) -> float:
        return float(np.ptp(self.felt, axis=0).max())

    @property
    def antenna_range(self) -> float:
        return float(
            np.ptp(np.cumsum([(0, 0), *(x.antennas for x in self.steps)], 0), axis=0).max()
        )


class MotionLog:
    """`add` runs on one thread, and `latest` on any."""

    def __init__(self) -> None:
        self._steps: deque[Step] = deque(maxlen=round(30 * _SPAN))
        self._before: tuple[View, Picture] | None = None

    def add(self, view: View) -> None:
        small = thumbnail(view.picture)
        previous, self._before = self._before, (view, small)
        if not previous or not 0 < (seconds := view.taken - previous[0].taken) < _PAUSE:
            return
        before, small_before = previous
        felt = np.asarray(cv2.Rodrigues(before.head.rotation.T @ view.head.rotation)[0].ravel())
        antennas = np.subtract(view.antennas, before.antennas)
        has_turned = np.linalg.norm(felt) > _HEAD_MOVES * seconds
        if has_turned or abs(antennas).max() > _ANTENNAS_MOVE * seconds:
            seen = turn_between(small_before, small, view.lens, felt)
            faces = bool(before.faces), bool(view.faces)
            self._steps.append(Step(before.taken, view.taken, felt, seen, antennas, faces))

    def forget_picture(self) -> None:
        self._before = None

    def latest(self, now: float) -> Movement | None:
        """The newest of the larger ones, since he also stirs a little whenever he is spoken to."""
        movements: list[Movement] = []
        for step in (each for each in list(self._steps) if now - each.ended < _SPAN):
            if not movements or step.began - movements[-1].steps[-1].ended > _PAUSE:
                movements.append(Movement([]))
            movements[-1].steps.append(step)
        sizes = [
            max(x.head_range / LEAST_HEAD, x.antenna_range / LEAST_ANTENNAS) for x in movements
        ]
        least = max(1.0, max(sizes, default=0) / 3)
        return next(
            (x for x, size in zip(movements[::-1], sizes[::-1], strict=True) if size >= least), None
        )


def _path(turns: list[Array]) -> Array:
    return np.asarray(np.cumsum([np.zeros(3), *turns], axis=0))
