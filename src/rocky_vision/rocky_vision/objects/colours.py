"""An object's colours. DINOv2 was trained to ignore them, and takes a red mug for a blue one."""

from __future__ import annotations

import cv2
import numpy as np

from rocky_vision.objects.foreground import rim
from rocky_vision.objects.matching import Vectors, unit
from rocky_vision.pictures import Picture

_SIDE = 48  # pixels
_HUES = np.linspace(0, 2 * np.pi, 18, endpoint=False)


def colours(square: Picture, emphasis: Vectors) -> Vectors:
    """A unit vector of the shares of 18 hues, of pale and of dark; brightness hardly changes it.

    `emphasis` says roughly, on a grid, where the thing is.
    """
    small = cv2.resize(square, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    # The grid is coarse, so pixels that have a colour of the picture's edge are left out too.
    lab = cv2.cvtColor(small, cv2.COLOR_RGB2LAB).astype(np.float32)
    apart = np.linalg.norm(lab[:, :, None] - lab[rim(_SIDE)][::2], axis=-1).min(-1)
    weights = (cv2.resize(emphasis, (_SIDE, _SIDE)) * np.clip(apart / 15 - 0.5, 0.02, 1)).ravel()

    hue, saturation, value = cv2.cvtColor(small, cv2.COLOR_RGB2HSV).reshape(-1, 3).T.astype(float)
    vivid = _ramp(saturation, 50, 115) * _ramp(value, 25, 60)
    pale = (1 - vivid) * _ramp(value, 40, 100)
    spread = np.exp(12 * np.cos(np.radians(2 * hue)[:, None] - _HUES))
    hues = vivid[:, None] * spread / spread.sum(1, keepdims=True)
    return unit(np.sqrt(weights @ np.column_stack([hues, pale, np.maximum(0, 1 - vivid - pale)])))


def _ramp(values: Vectors, low: float, high: float) -> Vectors:
    return np.clip((values - low) / (high - low), 0, 1)
