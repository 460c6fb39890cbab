"""Turns a face in a picture into a direction in the room."""

from __future__ import annotations

import numpy as np

from rocky_vision.faces.choice import Sighting
from rocky_vision.optics import angle_between
from rocky_vision.view import Box, View

_FACE_WIDTH = 0.16  # m
_DISTANCES = 0.3, 10.0  # m


def locate(face: Box, view: View, *, fixed: bool) -> Sighting:
    """By the head's pose when the picture was taken, so the answer is the same however late it is.

    A `fixed` camera is taken to face the way that he does at rest.
    """
    height, width = view.picture.shape[:2]
    row = (face.top + face.height / 2) / height
    columns = ((face.left + face.width * share) / width for share in (0, 0.5, 1))
    left, centre, right = view.lens.rays(*((column, row) for column in columns))
    distance = float(np.clip(_FACE_WIDTH / max(angle_between(left, right), 1e-3), *_DISTANCES))
    return Sighting(centre if fixed else view.head.aim(centre, distance), distance)
