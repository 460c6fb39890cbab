"""How far the camera turned between two pictures, from the pictures alone."""

from __future__ import annotations

import cv2
import numpy as np

from rocky_vision.optics import Array, Lens
from rocky_vision.pictures import Picture

_WIDTH = 160  # pixels
_MOST_CORNERS, _FEWEST_CORNERS = 60, 6
_LEAST_CONTRAST = 4.0  # grey levels, under which corners are only noise
_RETURNS_WITHIN = 1.0  # pixels, for a corner that is followed there and back


def thumbnail(picture: Picture) -> Picture:
    size = _WIDTH, max(1, _WIDTH * picture.shape[0] // picture.shape[1])
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    return np.asarray(cv2.resize(grey, size, interpolation=cv2.INTER_AREA), np.uint8)


def turn_between(before: Picture, after: Picture, lens: Lens) -> Array | None:
    """A rotation vector in the head's axes, or None if the pictures are too plain or too unlike."""
    if before.shape != after.shape or before.std() < _LEAST_CONTRAST:
        return None
    corners = cv2.goodFeaturesToTrack(before, _MOST_CORNERS, 0.02, 5)
    if corners is None:
        return None
    moved, found, _ = cv2.calcOpticalFlowPyrLK(before, after, corners, corners.copy())
    back, _, _ = cv2.calcOpticalFlowPyrLK(after, before, moved, moved.copy())
    kept = (found.ravel() == 1) & (np.linalg.norm(back - corners, axis=(1, 2)) < _RETURNS_WITHIN)
    if kept.sum() < _FEWEST_CORNERS:
        return None
    old, new = (lens.rays(*each[kept, 0] / before.shape[::-1]) for each in (corners, moved))
    # A second fit, to the better half, leaves out whatever moved by itself.
    errors = np.linalg.norm(old - new @ _rotation(new, old).T, axis=1)
    best = errors <= np.median(errors)
    return np.asarray(cv2.Rodrigues(_rotation(new[best], old[best]))[0].ravel(), np.float64)


def _rotation(source: Array, target: Array) -> Array:
    """Kabsch's method. SciPy has it too, but takes a second to import."""
    left, _, right = np.linalg.svd(target.T @ source)
    return np.asarray(left @ np.diag([1, 1, np.linalg.det(left @ right)]) @ right)
