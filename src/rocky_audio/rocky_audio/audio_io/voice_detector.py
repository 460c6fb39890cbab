"""Silero VAD."""

from __future__ import annotations

import numpy as np

from rocky_audio.onnx_model import open_model
from rocky_audio.pcm import RATE, Samples
from rocky_common import paths

WINDOW = 512  # samples: 32 ms
# The model expects the end of the previous window first. Without it, it silently hears nothing.
_CONTEXT = 64


class VoiceDetector:
    def __init__(self) -> None:
        self._model = open_model(paths.wheel_file("silero_vad", "data/silero_vad_16k_op15.onnx"))
        self._input = np.zeros((1, _CONTEXT + WINDOW), np.float32)
        self._state = np.zeros((2, 1, 128), np.float32)

    def __call__(self, window: Samples) -> float:
        """The probability that the next WINDOW samples of the stream are speech."""
        self._input[0, :_CONTEXT] = self._input[0, -_CONTEXT:]
        self._input[0, _CONTEXT:] = window
        inputs = {"input": self._input, "state": self._state, "sr": np.array(RATE, np.int64)}
        probability, self._state = self._model.run(None, inputs)
        return float(probability[0, 0])
