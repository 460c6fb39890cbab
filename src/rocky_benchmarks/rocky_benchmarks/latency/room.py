"""A simulated room, through which the speaker's sound returns to the microphone."""

from __future__ import annotations

from collections import deque

import numpy as np
from scipy.signal import fftconvolve

from rocky_audio import pcm
from rocky_audio.audio_io.devices import FRAME
from rocky_audio.pcm import Samples

_REVERBERATION = 0.3  # s to die away by 60 dB
_BUFFER = 4  # frames between the speaker and the microphone, as in a sound card


class Room:
    def __init__(self, gain: float = 0.5) -> None:
        time = np.arange(round(_REVERBERATION * pcm.RATE)) / pcm.RATE
        response = np.random.default_rng(0).normal(0, 0.03, len(time))
        response *= 10 ** (-3 * time / _REVERBERATION)
        response[0] = 1  # the direct sound
        self.response = gain * response / np.linalg.norm(response)
        self._ringing = np.zeros(len(time) - 1)
        self._frames: deque[Samples] = deque([np.zeros(FRAME, np.float32)] * _BUFFER)
        self._owed = 0

    def play(self, frame: Samples) -> None:
        sound = fftconvolve(frame, self.response)
        sound[: len(self._ringing)] += self._ringing
        self._ringing = sound[FRAME:]
        self._frames.append(sound[:FRAME].astype(np.float32))

    def listen(self) -> Samples:
        """The next frame at the microphone. A late one is lost, and does not change the delay."""
        while self._owed and self._frames:
            self._frames.popleft()
            self._owed -= 1
        if self._frames:
            return self._frames.popleft()
        self._owed += 1
        return np.zeros(FRAME, np.float32)
