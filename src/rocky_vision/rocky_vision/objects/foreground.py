"""Finds the thing that is being shown, so that its background cannot make it match another.

Whatever reaches the edge of the picture is background: the desk, the wall, an arm. The thing is
what is unlike all of that.
"""

from __future__ import annotations

import cv2
import numpy as np
from numpy.typing import NDArray

from rocky_vision.objects.matching import Vectors, unit
from rocky_vision.pictures import Picture
from rocky_vision.view import Box

Mask = NDArray[np.bool_]

_LEAST_NOVELTY = 0.3  # an empty desk stays under this
_OF_PEAK = 0.62
_MARGIN = 0.2  # of the thing's size, kept around it


def rim(side: int, width: int = 1) -> Mask:
    return np.pad(np.zeros((side - 2 * width,) * 2, bool), width, constant_values=True)


def novelty(parts: Vectors, background: Mask) -> Vectors:
    """For each part of a picture, its distance from the most similar part of the background."""
    directions = unit(parts)
    return np.asarray(1 - (directions @ directions[background].T).max(-1), np.float32)


def find(novel: Vectors) -> Box | None:
    """The parts that the thing covers. Of several things, the one most in the middle counts."""
    smooth = cv2.medianBlur(novel, 3)  # DINOv2 uses a few lone parts for its own notes
    offsets = np.linspace(-1, 1, len(novel))
    central = smooth * np.exp(-0.7 * (offsets[:, None] ** 2 + offsets**2))
    peak = np.unravel_index(central.argmax(), central.shape)
    if smooth[peak] < _LEAST_NOVELTY:
        return None
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(
        (smooth > _OF_PEAK * smooth[peak]).astype(np.uint8), connectivity=4
    )
    return Box(*map(int, boxes[labels[peak], :4]))


def close_up(square: Picture, parts: Box, grid: int) -> Picture:
    scale = len(square) / grid
    side = round(max(parts.width, parts.height) * scale * (1 + 2 * _MARGIN))
    centre = (parts.left + parts.width / 2) * scale, (parts.top + parts.height / 2) * scale
    return np.asarray(cv2.getRectSubPix(np.ascontiguousarray(square), (side, side), centre))
