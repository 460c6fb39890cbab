"""One vector for how the thing in the middle of a picture looks."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from rocky_models.catalogue import DINOV2
from rocky_vision.objects import foreground
from rocky_vision.objects.colours import colours
from rocky_vision.objects.dinov2 import Dinov2
from rocky_vision.objects.matching import Vectors, unit
from rocky_vision.pictures import Picture, middle
from rocky_vision.view import Box
from rocky_vision.vision.settings import SCRIPTED

_WIDE, _CLOSE = 16, 12  # parts along each side, when finding the thing and when studying it
_SHARES = 0.35, 0.35, 0.3  # of a similarity: the close-up as a whole, the thing's parts, colour
_AROUND_FACE = 0.3  # of its size, to take in the hair


class Dinov2Appearance:
    #: Raise the number with any change to how a vector is made, since stored ones then mislead.
    name = f"{DINOV2}, close-up and colours, 1"

    def __init__(self, folder: Path) -> None:
        self._model = Dinov2(folder)

    def __call__(self, picture: Picture, faces: Sequence[Box] = ()) -> Vectors | None:
        square = middle(picture)
        _, parts = self._model(square, _WIDE)
        background = foreground.rim(_WIDE) | _parts_with(faces, picture)
        if (thing := foreground.find(foreground.novelty(parts, background))) is None:
            return None
        close = foreground.close_up(square, thing, _WIDE)
        whole, parts = self._model(close, _CLOSE)
        emphasis = foreground.novelty(parts, foreground.rim(_CLOSE)) ** 2
        pooled = (parts * emphasis[:, :, None]).sum((0, 1))
        aspects = unit(whole), unit(pooled), colours(close, emphasis)
        return np.hstack([it * share**0.5 for it, share in zip(aspects, _SHARES, strict=True)])


class ScriptedAppearance:
    """A stand-in that needs no weights: it knows a thing by its colours alone."""

    name = SCRIPTED

    def __call__(self, picture: Picture, faces: Sequence[Box] = ()) -> Vectors | None:
        close = middle(picture, 0.6)
        return colours(close, np.ones((1, 1), np.float32)) if np.ptp(close, (0, 1)).any() else None


def open_appearance(model: str) -> Dinov2Appearance | ScriptedAppearance | None:
    if model == SCRIPTED:
        return ScriptedAppearance()
    return Dinov2Appearance(Path(model)) if model else None


def _parts_with(faces: Sequence[Box], picture: Picture) -> foreground.Mask:
    """Whoever holds the thing up is background too."""
    marked = np.zeros(picture.shape[:2], np.uint8)
    for face in faces:
        marked[face.grown(_AROUND_FACE)] = 1
    square = middle(marked)
    centres = ((np.arange(_WIDE) + 0.5) * len(square) / _WIDE).astype(int)
    return np.asarray(square[np.ix_(centres, centres)], bool)
