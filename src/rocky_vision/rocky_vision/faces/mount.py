"""Tells whether the camera turns with the head.

If a camera on the desk were taken for the head's, a face would stay to one side however far he
turned, and he would turn for ever.
"""

from __future__ import annotations

import math

import cv2
import numpy as np

from rocky_vision.optics import OPTICAL_IN_HEAD, Array, angle_between
from rocky_vision.view import View

_TURN = math.radians(6)  # enough to move any scene by several pixels of a thumbnail
_THUMBNAIL = 64, 48
_CLEARLY = 2.0  # times better that one explanation must fit than the other


class Mount:
    def __init__(self) -> None:
        self.fixed = False
        self._before: tuple[Array, Array] | None = None  # a thumbnail, and the head's rotation

    def observe(self, view: View) -> None:
        """After each turn of the head, see whether the scene has moved as far, or not at all."""
        if self._before and angle_between(self._before[1][:, 0], view.head.forward) < _TURN:
            return
        grey = cv2.cvtColor(view.picture, cv2.COLOR_RGB2GRAY)
        now = cv2.resize(grey, _THUMBNAIL, interpolation=cv2.INTER_AREA).astype(float)
        if self._before:
            before, rotation = self._before
            to_pixels = view.lens.matrix(*_THUMBNAIL) @ OPTICAL_IN_HEAD.T
            turn = to_pixels @ view.head.rotation.T @ rotation @ np.linalg.inv(to_pixels)
            expected = cv2.warpPerspective(before, turn, _THUMBNAIL, borderValue=math.nan)
            shared = np.isfinite(expected)
            if shared.any():
                if_turning, if_fixed = (abs(now - it)[shared].mean() for it in (expected, before))
                if max(if_turning, if_fixed) > _CLEARLY * min(if_turning, if_fixed):
                    self.fixed = bool(if_fixed < if_turning)
        self._before = now, view.head.rotation
