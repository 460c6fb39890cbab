"""Turns speech into a `Voice`."""

from __future__ import annotations

import threading
from collections.abc import Sequence

import numpy as np

from rocky_people.network import Network
from rocky_people.spectrogram import FRAMES_A_SECOND, speech_frames
from rocky_people.voice import Voice
from rocky_people.voice_space import voice_space
from rocky_people.weights import Floats

_WINDOW = 160  # frames, as the encoder was trained
_HOP = 80
_SHORTEST = 20
_LEVEL = 10 ** (-26 / 10)  # the mean square to which each window is brought
_AT_ONCE = 64  # windows, which bounds the memory that a long recording takes
_FEW = 8  # windows, up to which BLAS is quicker with one at a time


class VoiceEncoder:
    """Safe to use from any thread.

    It keeps the windows of the last call. So if it is given the speech so far now and then, the
    call at the end has only the last windows to encode.
    """

    def __init__(self) -> None:
        self._network = Network()
        self._encoded: dict[bytes, Floats] = {}
        self._lock = threading.Lock()

    def embed(self, samples: Floats) -> Voice:
        """`samples` are mono, at 16 kHz. Without speech in them, the voice is unmeasured."""
        [(features, seconds)] = self.features([samples])
        return voice_of(features, seconds) if seconds else Voice()

    def features(self, clips: Sequence[Floats]) -> list[tuple[Floats, float]]:
        """Those of each clip, with its seconds of speech. Many at once are quicker."""
        frames = [speech_frames(clip) for clip in clips]
        windows = [{x.tobytes(): x for x in _windows(*each)} for each in frames]
        wanted = {key: window for each in windows for key, window in each.items()}
        with self._lock:
            encoded = self._encoded = {k: v for k, v in self._encoded.items() if k in wanted}
            missing = [key for key in wanted if key not in encoded]
            at_once = _AT_ONCE if len(missing) > _FEW else 1
            for start in range(0, len(missing), at_once):
                keys = missing[start : start + at_once]
                encoded.update(zip(keys, self._network([wanted[x] for x in keys]), strict=True))
        return [
            (np.mean([encoded[key] for key in each], axis=0), len(mels) / FRAMES_A_SECOND)
            if each
            else (np.zeros(0, np.float32), 0.0)
            for each, (mels, _) in zip(windows, frames, strict=True)
        ]


def voice_of(features: Floats, seconds: float) -> Voice:
    space = voice_space()
    return Voice(space.encoder, tuple(space.place(features).tolist()), seconds)


def _windows(mels: Floats, power: Floats) -> list[Floats]:
    """The last one ends with the speech, unless it would only repeat the one before."""
    if len(mels) < _SHORTEST:
        return []
    last = max(0, len(mels) - _WINDOW)
    starts = [*range(0, last + 1, _HOP), *[last] * (last % _HOP >= _HOP // 2)]
    spans = (slice(start, start + _WINDOW) for start in starts)
    return [mels[span] * np.float32(_LEVEL / power[span].mean()) for span in spans]
