"""Piper."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path

import numpy as np
from piper import PiperConfig, PiperVoice, SynthesisConfig

from rocky_audio import pcm
from rocky_audio.onnx_model import open_model
from rocky_audio.pcm import Samples
from rocky_common.errors import RockyError

# Piper would otherwise scale each clause to full scale, so that loudness jumped between them.
_LEVEL = 0.11


class Piper:
    fewest_words = 1

    def __init__(self, model: Path, speed: float, threads: int) -> None:
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
            self._voice = PiperVoice(open_model(model, threads), config)
        except Exception as error:  # onnxruntime's errors have no common base
            raise RockyError(f"{model} is not a Piper voice: {error}") from error
        self.speed = speed  # may be changed at any time
        self._gain = 1.0
        self._gain = _LEVEL / pcm.level(self.speak("This sentence sets how loud the voice is."))

    def speak(self, text: str, unwanted: Callable[[], bool] = lambda: False) -> Samples:
        length = self._voice.config.length_scale / self.speed
        options = SynthesisConfig(length_scale=length, normalize_audio=False)
        sentences = [s.audio_float_array for s in self._voice.synthesize(text, options)]
        joined = np.concatenate([pcm.silence(0), *sentences]) * np.float32(self._gain)
        return pcm.resample(joined, self._voice.config.sample_rate)
