"""Notices a microphone that delivers nothing, or nothing but zeros."""

from __future__ import annotations

from collections.abc import Callable

from rocky_audio.pcm import Samples

_PATIENCE = 3.0  # s


class MicrophoneCheck:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last_chunk = self._last_sound = clock()

    def hear(self, samples: Samples) -> None:
        self._last_chunk = self._clock()
        if samples.any():
            self._last_sound = self._last_chunk

    def problem(self, *, may_be_absent: bool) -> str | None:
        now = self._clock()
        if now - self._last_chunk > _PATIENCE:
            self._last_sound = now
            if not may_be_absent:
                return "the microphone delivers no audio: is it plugged in, or the robot paired?"
        elif self._last_chunk - self._last_sound > _PATIENCE:
            return "the microphone delivers only zeros: check its mute switch and its cable"
        return None
