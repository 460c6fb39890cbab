"""Takes Rocky's own sound out of the microphone signal, with WebRTC's echo canceller."""

from __future__ import annotations

import threading

import numpy as np
from livekit import rtc

from rocky_audio import pcm
from rocky_audio.pcm import Samples

_BLOCK = pcm.RATE // 100  # the canceller takes exactly 10 ms at a time


class EchoCanceller:
    def __init__(self) -> None:
        self._canceller = rtc.AudioProcessingModule(echo_cancellation=True)
        self._blocks = pcm.Reframer(_BLOCK)
        self._lock = threading.Lock()

    def played(self, frame: Samples) -> None:
        with self._lock:
            for block in frame.reshape(-1, _BLOCK):
                self._canceller.process_reverse_stream(_as_frame(block))

    def clean(self, samples: Samples) -> Samples:
        frames = [_as_frame(block) for block in self._blocks.push(samples)]
        for frame in frames:
            with self._lock:
                self._canceller.process_stream(frame)
        return np.concatenate([pcm.silence(0), *(pcm.decode(bytes(f.data)) for f in frames)])


def _as_frame(block: Samples) -> rtc.AudioFrame:
    return rtc.AudioFrame(bytearray(pcm.encode(block)), pcm.RATE, 1, _BLOCK)
