"""How far the camera turned between two pictures, as the pictures show it."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np

from rocky_vision.optics import OPTICAL_IN_HEAD, Array, Lens
from rocky_vision.pictures import Picture

_WIDTH = 160  # pixels
_MOST_CORNERS, _FEWEST_CORNERS = 60, 6
_LEAST_CONTRAST = 4.0  # grey levels, under which corners are only noise
_RETURNS_WITHIN = 1.0  # pixels, for a corner that is followed there and back


def thumbnail(picture: Picture) -> Picture:
    size = _WIDTH, max(1, _WIDTH * picture.shape[0] // picture.shape[1])
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    return np.asarray(cv2.resize(grey, size, interpolation=cv2.INTER_AREA), np.uint8)


def turn_between(before: Picture, after: Picture, lens: Lens, felt: Array) -> Array | None:
    """A rotation vector in the head's axes, or None if the pictures are too plain or too unlike.

    Optical flow finds only small shifts. So each corner is sought where it was, and where the turn
    that the joints `felt` would put it. The search that finds more of them counts.
    """
    if before.shape != after.shape or before.std() < _LEAST_CONTRAST:
        return None
    corners = cv2.goodFeaturesToTrack(before, _MOST_CORNERS, 0.02, 5)
    if corners is None:
        return None
    to_pixels = lens.matrix(*before.shape[::-1]) @ OPTICAL_IN_HEAD.T
    turned = to_pixels @ cv2.Rodrigues(felt)[0].T @ np.linalg.inv(to_pixels)
    searches = (_followed(before, after, corners, each) for each in (np.eye(3), turned))
    moved, kept = max(searches, key=lambda search: int(search[1].sum()))
    if kept.sum() < _FEWEST_CORNERS:
        return None
    old, new = (lens.rays(*each[kept, 0] / before.shape[::-1]) for each in (corners, moved))
    # A second fit, to the better half, leaves out whatever moved by itself.
    errors = np.linalg.norm(old - new @ _rotation(new, old).T, axis=1)
    best = errors <= np.median(errors)
    return np.asarray(cv2.Rodrigues(_rotation(new[best], old[best]))[0].ravel(), np.float64)


def _followed(before: Picture, after: Picture, corners: Any, warp: Array) -> tuple[Any, Any]:
    """Where each corner went, and whether it can be followed there and back."""
    warped = cv2.warpPerspective(before, warp, before.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    start = cv2.perspectiveTransform(corners, warp)
    moved, found, _ = cv2.calcOpticalFlowPyrLK(warped, after, start, start.copy())
    back, _, _ = cv2.calcOpticalFlowPyrLK(after, warped, moved, moved.copy())
    is_inside = ((start > 0) & (start < before.shape[::-1])).all(axis=(1, 2))
    returns = np.linalg.norm(back - start, axis=(1, 2)) < _RETURNS_WITHIN
    return moved, (found.ravel() == 1) & is_inside & returns


def _rotation(source: Array, target: Array) -> Array:
    """Kabsch's method. SciPy has it too, but takes a second to import."""
    left, _, right = np.linalg.svd(target.T @ source)
    return np.asarray(left @ np.diag([1, 1, np.linalg.det(left @ right)]) @ right)
