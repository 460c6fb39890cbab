"""The space in which voices are compared, fitted by `rocky bench voices --fit`.

It is a PLDA model: one speaker's sentences vary as much along every axis, and speakers differ from
one another by that axis's `spread`.
"""

from __future__ import annotations

import functools
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rocky_people.weights import Floats

FILE = Path(__file__).with_name("data") / "voice_space.npz"
_METHOD = "resemblyzer-1"  # raise the number with any change to how features are made
_OF_A_SENTENCE = 0.6  # the variance along each axis of one speaker's sentences


class VoiceSpace(NamedTuple):
    centre: Floats
    axes: Floats  # features by axes
    spread: Floats  # variances

    @property
    def encoder(self) -> str:
        """Stored with each voiceprint, which means nothing in any other space."""
        return f"{_METHOD}-{zlib.crc32(self.centre.tobytes() + self.spread.tobytes()):08x}"

    def place(self, features: Floats) -> Floats:
        """At one distance from the centre, or any two unusual voices would seem alike."""
        vector: Floats = (features - self.centre) @ self.axes
        vector *= np.sqrt((self.spread + _OF_A_SENTENCE).sum()) / np.linalg.norm(vector)
        return vector


@functools.cache
def voice_space() -> VoiceSpace:
    with np.load(FILE) as arrays:
        return VoiceSpace(*(arrays[name].astype(np.float32) for name in VoiceSpace._fields))
