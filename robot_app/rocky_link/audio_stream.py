"""Numbered frames of sound, in either direction.

Each carries a coarse copy of the one before, so that a lost packet leaves no hole.
"""

from __future__ import annotations

import numpy as np

from rocky_link.messages import FRAME, Frame

SILENCE = bytes(2 * FRAME)

# The copy holds each sample's square root in one byte. These tables convert, both ways.
_STEP = 32767**0.5 / 127
_SAMPLES = np.arange(2**16, dtype="<u2").view("<i2").astype(float)
_ROOTS = np.arange(2**8, dtype="u1").view("i1") * _STEP
_COARSE = np.rint(np.copysign(np.abs(_SAMPLES) ** 0.5, _SAMPLES) / _STEP).astype("i1")
_RESTORED = (_ROOTS * np.abs(_ROOTS)).clip(-32767, 32767).astype("<i2")


class Sender:
    def __init__(self) -> None:
        self.sent = 0
        self._previous = _coarse(SILENCE)

    def frame(self, samples: bytes) -> Frame:
        self.sent += 1
        previous, self._previous = self._previous, _coarse(samples)
        return Frame(self.sent, samples, previous)


class Receiver:
    def __init__(self) -> None:
        self.newest = 0

    def accept(self, frame: Frame) -> list[tuple[int, bytes]]:
        """The frames that are new, with their numbers. One that was overtaken is dropped."""
        missed = frame.number - self.newest - 1
        if missed < 0:
            return []
        self.newest = frame.number
        mended = [(frame.number - 1, _restored(frame.previous))] if missed else []
        return [*mended, (frame.number, frame.samples)]


def _coarse(samples: bytes) -> bytes:
    return bytes(_COARSE.take(np.frombuffer(samples, "<u2")))


def _restored(coarse: bytes) -> bytes:
    return bytes(_RESTORED.take(np.frombuffer(coarse, "u1")))
