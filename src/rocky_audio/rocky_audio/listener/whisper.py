"""faster-whisper for the words, and Smart Turn for the sound of an ending."""

from __future__ import annotations

import zlib
from typing import Any

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from rocky_audio import pcm
from rocky_audio.listener.settings import ListenerSettings
from rocky_audio.onnx_model import open_model
from rocky_audio.pcm import Samples
from rocky_common import catalogue, paths
from rocky_common.errors import RockyError

_FRAMES_PER_SECOND = 100
_FULL_WINDOW = 30.0  # s
_LEAST_PADDING = 4.0  # s
_TOKENS_PER_SECOND = 8  # more than anyone speaks; it bounds the cost of a loop
_CONTEXT_TOKENS = 24
_SMART_TURN = "audio/turn/smart_turn/data/smart-turn-v3.2-cpu.onnx"
_SMART_TURN_SAMPLES = 8 * pcm.RATE


class Whisper:
    def __init__(self, settings: ListenerSettings) -> None:
        self.device = "cuda" if catalogue.RECOGNITION.uses_gpu() else "cpu"
        self._window = settings.window
        try:
            self._whisper = WhisperModel(
                settings.model,
                device=self.device,
                compute_type="int8",
                cpu_threads=settings.threads,
                local_files_only=True,
            )
            multilingual = self._whisper.model.is_multilingual
            self._tokens = Tokenizer(
                self._whisper.hf_tokenizer, multilingual, "transcribe", settings.language
            )
        except (RuntimeError, ValueError, OSError) as error:
            raise RockyError(f"Whisper cannot use {settings.model}: {error}") from error
        self._smart_turn = open_model(paths.wheel_file("pipecat", _SMART_TURN), settings.threads)
        self._mel = FeatureExtractor()
        self.sounds_finished(pcm.silence(1))
        self.transcribe(pcm.silence(1), "")

    def sounds_finished(self, samples: Samples) -> float:
        recent = samples[-_SMART_TURN_SAMPLES:]
        padded = np.pad(recent, (_SMART_TURN_SAMPLES - len(recent), 0))
        features = self._mel((padded - padded.mean()) / (padded.std() + 1e-7), padding=0)
        return float(self._smart_turn.run(None, {"input_features": features[None]})[0][0, 0])

    def transcribe(self, samples: Samples, before: str) -> str:
        seconds = len(samples) / pcm.RATE
        limit = 12 + round(seconds * _TOKENS_PER_SECOND)
        # A window shorter than the one Whisper was trained on is much quicker, but now and then
        # sends it into a loop.
        for window in (max(self._window, seconds + _LEAST_PADDING), _FULL_WINDOW):
            result = self._decode(samples, before, min(window, _FULL_WINDOW), limit)
            text = str(self._tokens.decode(result.sequences_ids[0])).strip()
            if _is_noise(result):
                return ""
            if len(result.sequences_ids[0]) < limit and not _repeats(text):
                return text
        return ""

    def next_utterance(self) -> None:
        """Nothing carries over."""

    def _decode(self, samples: Samples, before: str, window: float, limit: int) -> Any:
        frames = round(window * _FRAMES_PER_SECOND)
        features = self._whisper.feature_extractor(samples)[:, :frames]
        # Padded with what silence gives, the floor of the features. Zeros are a loud hiss.
        padding = ((0, 0), (0, frames - features.shape[1]))
        encoded = self._whisper.encode(
            np.pad(features, padding, constant_values=features.max() - 2)
        )
        context = self._tokens.encode(f" {before}")[-_CONTEXT_TOKENS:] if before else []
        prompt = self._whisper.get_prompt(self._tokens, context, without_timestamps=True)
        return self._whisper.model.generate(
            encoded,
            [prompt],
            beam_size=1,
            max_length=2 * (len(prompt) + limit),  # CTranslate2 generates half of this at most
            return_scores=True,
            return_no_speech_prob=True,
        )[0]


def _is_noise(result: Any) -> bool:
    """Whisper invents polite phrases for a cough, and is unsure of them."""
    return bool(result.no_speech_prob > 0.5 and result.scores[0] < -0.6)


def _repeats(text: str) -> bool:
    raw = text.encode()
    return len(raw) > 2.4 * len(zlib.compress(raw))
