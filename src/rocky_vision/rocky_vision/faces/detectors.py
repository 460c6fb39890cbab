"""Finds faces in the pictures of one stream."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Protocol

import cv2
import numpy as np
from cv2.data import haarcascades

from rocky_common.errors import RockyError
from rocky_vision.pictures import Picture
from rocky_vision.view import Box

_SWEEP_EVERY = 6  # pictures between searches of the whole picture for faces of every size
_NEAR = 1 / 16  # of the picture's width: the faces, about a metre away, that are sought every time


class Detector(Protocol):
    def __call__(self, picture: Picture) -> list[Box]: ...


def open_detector(yunet_file: str) -> Detector:
    cv2.setNumThreads(1)  # more would cost more in all, and take it from the voice
    return YuNet(Path(yunet_file)) if yunet_file else Haar()


class YuNet:
    _SIDE = 320  # pixels; it finds faces from about 10

    def __init__(self, file: Path) -> None:
        try:
            self._model = cv2.FaceDetectorYN.create(str(file), "", (self._SIDE, self._SIDE), 0.8)
        except cv2.error as error:
            raise RockyError(f"YuNet cannot be read: delete {file.parent}") from error

    def __call__(self, picture: Picture) -> list[Box]:
        scale = min(1.0, self._SIDE / max(picture.shape))
        small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        self._model.setInputSize(small.shape[1::-1])
        _, found = self._model.detect(cv2.cvtColor(small, cv2.COLOR_RGB2BGR))
        return [] if found is None else [Box(*map(round, row[:4] / scale)) for row in found]


class Haar:
    """Small faces are what costs time, so those are mostly sought only where they last were."""

    def __init__(self) -> None:
        self._cascade = cv2.CascadeClassifier(haarcascades + "haarcascade_frontalface_alt2.xml")
        self._known: list[Box] = []
        self._count = -1

    def __call__(self, picture: Picture) -> list[Box]:
        grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
        self._count += 1
        followed = [face for known in self._known if (face := self._follow(grey, known))]
        if self._count % _SWEEP_EVERY == 0:
            found = self._search(grey, 0)
        else:
            found = [] if followed else self._search(grey, round(grey.shape[1] * _NEAR))
        self._known = []
        for face in (*followed, *found):
            if not any(_overlap(face, other) for other in self._known):
                self._known.append(face)
        return self._known

    def _follow(self, grey: Any, known: Box) -> Box | None:
        rows, columns = known.grown(1.0)
        sizes = round(known.width * 0.75), round(known.width * 1.35)
        found = self._search(grey[rows, columns], *sizes, step=1.1)
        placed = (f._replace(left=f.left + columns.start, top=f.top + rows.start) for f in found)
        return min(placed, key=lambda f: abs(np.subtract(f, known)).sum(), default=None)

    def _search(self, grey: Any, smallest: int, largest: int = 0, step: float = 1.2) -> list[Box]:
        if not grey.size:  # the pictures have become smaller
            return []
        found = self._cascade.detectMultiScale(
            grey, step, minNeighbors=3, minSize=(smallest,) * 2, maxSize=(largest,) * 2
        )
        return [Box(*map(int, row)) for row in found]


def _overlap(one: Box, other: Box) -> bool:
    return (
        one.left < other.left + other.width
        and other.left < one.left + one.width
        and one.top < other.top + other.height
        and other.top < one.top + one.height
    )
