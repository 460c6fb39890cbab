"""Recorded sound as one stream, however much of it is held up or skipped.

It only ever grows or shrinks by whole windows of the voice detector. So the detector, and Whisper
after it, get the same pieces of speech in every replay.
"""

from __future__ import annotations

from collections.abc import Callable

from rocky_audio.audio_io.voice_detector import WINDOW
from rocky_audio.pcm import RATE

_SAMPLE = 2  # bytes
_BLOCK = WINDOW * _SAMPLE
_GAP = 0.2  # s; a little later audio_io would fill it in itself, by any amount


class ReplayedMicrophone:
    def __init__(self, send: Callable[[bytes], object], clock: Callable[[], float]) -> None:
        self._send, self._clock = send, clock
        self._skipped = 0  # bytes
        self._silence_due = float("inf")

    def play(self, sound: bytes) -> None:
        self._send(bytes(self._skipped % _BLOCK) + sound)
        self._skipped = 0
        self._silence_due = self._clock() + len(sound) / _SAMPLE / RATE + _GAP

    def skip(self, sound: bytes) -> None:
        self._skipped += len(sound)

    def fill_gap(self) -> None:
        while self._silence_due < self._clock():
            self._send(bytes(_BLOCK))
            self._silence_due += WINDOW / RATE
