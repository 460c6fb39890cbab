"""faster-whisper for the words, and Smart Turn for the sound of an ending."""

from __future__ import annotations

import itertools
import math
import zlib
from collections.abc import Sequence
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from rocky_audio import pcm
from rocky_audio.listener.cadence import cadence
from rocky_audio.listener.endings import judge_sound, words_of
from rocky_audio.listener.recogniser import Transcript
from rocky_audio.listener.settings import ListenerSettings
from rocky_audio.onnx_model import open_model
from rocky_audio.pcm import Samples
from rocky_common import paths
from rocky_common.errors import RockyError
from rocky_common.terminal import say
from rocky_models import catalogue

_FRAMES_PER_SECOND = 100
_FULL_WINDOW = 30.0  # s
_LEAD_IN = 0.2  # s of silence before the speech, without which a soft first sound is missed
_LEAST_PADDING = 2.0  # s
_SILENT_FEATURE = -0.6  # what the silence after speech of ordinary loudness gives
_SILENCE_STEP = 5  # one in this many of its positions is enough
_NOISE = ((0.5, -0.6), (0.1, -2.0))  # no speech is likelier than this, and the score lower
_TOKENS_PER_SECOND = 8  # more than anyone speaks; it bounds the cost of a loop
_CONTEXT_TOKENS = 24
_HINT_TOKENS = 24  # about seven names; each token delays every transcript a little
# Whisper writes in the style of what came before. After nothing, it leaves short phrases open.
# It also skips words that repeat what came before, so this is nothing that one would say to him.
_OPENINGS = {"en": "They named him {name}."}
# Taught words go in a sentence, since Whisper would go on with a bare list.
_HINTS = {"en": " I know {}."}
_HINT_BELIEVED = 0.3  # the probability below which a hinted word is more often invented than said
# An opening to make a call by name likelier at either end of a sentence.
_CALLS = {"en": "Ahoy, {name}. {name}, weigh anchor. Aye."}
# A name said softly or in an accent is often Whisper's second guess. In other speech it gets 0.001.
_NAME_GUESSED = 0.01
_STOPS = ".?!。？！।؟"
_SMART_TURN = "audio/turn/smart_turn/data/smart-turn-v3.2-cpu.onnx"
_SMART_TURN_SAMPLES = 8 * pcm.RATE
_FAULTS = (RuntimeError, ValueError, OSError)


class Whisper:
    def __init__(self, settings: ListenerSettings) -> None:
        self._settings = settings
        self._opening = self._call = ""
        self._name: list[int] = []  # tokens
        self._hint: list[int] = []
        self._hinted: list[list[int]] = []  # the tokens of each word in it
        try:
            self._load("cuda" if catalogue.RECOGNITION.uses_gpu() else "cpu")
        except _FAULTS as error:
            self._leave_gpu(error)
        self._smart_turn = open_model(paths.wheel_file("pipecat", _SMART_TURN), settings.threads)
        self._mel = FeatureExtractor()
        spellings = (self._tokens.encode(stop) for stop in _STOPS)
        self._stops = [tokens[0] for tokens in spellings if len(tokens) == 1]
        self.expect("Rocky", ())  # until he is told his name; with no opening, silence is "You"
        self.sounds_finished(pcm.silence(1))
        self.transcribe(pcm.silence(1), "")

    def sounds_finished(self, samples: Samples) -> float:
        recent = samples[-_SMART_TURN_SAMPLES:]
        padded = np.pad(recent, (_SMART_TURN_SAMPLES - len(recent), 0))
        features = self._mel((padded - padded.mean()) / (padded.std() + 1e-7), padding=0)
        verdict = float(self._smart_turn.run(None, {"input_features": features[None]})[0][0, 0])
        return judge_sound(verdict, cadence(samples))

    def transcribe(self, samples: Samples, before: str, *, alert: bool = False) -> Transcript:
        try:
            return self._transcribe(samples, before, alert)
        except RuntimeError as error:
            self._leave_gpu(error)
            return self._transcribe(samples, before, alert)

    def is_common(self, word: str) -> bool:
        """Whisper's vocabulary has a token for each everyday word."""
        return len(self._tokens.encode(f" {word.lower()}")) == 1

    def expect(self, name: str, words: Sequence[str]) -> None:
        self._opening, self._call = (
            lines.get(self._settings.language, "{name}.").format(name=name)
            for lines in (_OPENINGS, _CALLS)
        )
        spellings = [self._tokens.encode(f" {word}") for word in words[:_HINT_TOKENS]]
        lengths = itertools.accumulate(len(tokens) + 1 for tokens in spellings)
        count = sum(length <= _HINT_TOKENS for length in lengths)
        hint = _HINTS.get(self._settings.language, " {}.").format(", ".join(words[:count]))
        self._hint = self._tokens.encode(hint) if count else []
        self._name, self._hinted = self._tokens.encode(f" {name}"), spellings[:count]

    def next_utterance(self) -> None:
        """Nothing carries over."""

    def _load(self, device: str) -> None:
        self.device, settings = device, self._settings
        # On a GPU the short window would save little.
        self._window = settings.window if device == "cpu" else _FULL_WINDOW
        self._whisper = WhisperModel(
            settings.model,
            device=device,
            compute_type="auto",  # 8 bits, wherever the device can
            cpu_threads=settings.threads,
            local_files_only=True,
        )
        multilingual = self._whisper.model.is_multilingual
        self._tokens = Tokenizer(
            self._whisper.hf_tokenizer, multilingual, "transcribe", settings.language
        )
        # A fault in CUDA shows only now.
        shape = (self._whisper.model.n_mels, round(_FULL_WINDOW * _FRAMES_PER_SECOND))
        self._silence = self._encode(np.full(shape, _SILENT_FEATURE, np.float32))

    def _leave_gpu(self, fault: Exception) -> None:
        """Go on with the CPU. A fault that the CPU has too is the model's."""
        if self.device == "cuda":
            say(f"Whisper failed on the GPU, and goes on with the CPU: {fault}")
            try:
                self._load("cpu")
            except _FAULTS as error:
                fault = error
            else:
                return
        raise RockyError(f"Whisper cannot use {self._settings.model}: {fault}") from fault

    def _transcribe(self, samples: Samples, before: str, alert: bool) -> Transcript:
        samples = np.concatenate([pcm.silence(_LEAD_IN), samples])
        seconds = len(samples) / pcm.RATE
        limit = 12 + round(seconds * _TOKENS_PER_SECOND)
        # The short window is much quicker, but now and then sends Whisper into a loop.
        short = min(max(self._window, seconds + _LEAST_PADDING), _FULL_WINDOW)
        for window in sorted({short, _FULL_WINDOW}):
            encoded = self._listen(samples, window)
            if alert and not before:
                result = self._decode_call(encoded, limit)
            else:
                result = self._decode_hinted(encoded, before or self._opening, limit)
            tokens = result.sequences_ids[0]
            text = str(self._tokens.decode(tokens)).strip()
            if not text or _is_noise(result):
                break
            if len(tokens) < limit and not _repeats(text, strictly=window < _FULL_WINDOW):
                closure = self._closure(tokens, result.logits[0])
                return Transcript(text, closure, math.exp(result.scores[0]))
        return Transcript("", 0.0)

    def _listen(self, samples: Samples, window: float) -> np.ndarray:
        """The encoder's output for a short window, with a sample of the silence that would follow.

        The decoder rests its attention on that silence, and without any it does not find the end.
        """
        frames = 2 * round(window * _FRAMES_PER_SECOND / 2)
        features = self._whisper.feature_extractor(samples)[:, :frames]
        # Padded with what silence gives, the floor of the features. Zeros are a loud hiss.
        padding = ((0, 0), (0, frames - features.shape[1]))
        heard = self._encode(np.pad(features, padding, constant_values=features.max() - 2))
        return np.concatenate([heard, self._silence[:, heard.shape[1] :: _SILENCE_STEP]], axis=1)

    def _encode(self, features: np.ndarray) -> np.ndarray:
        return np.array(self._whisper.model.encode(_storage(features[None]), to_cpu=True))

    def _decode_call(self, encoded: np.ndarray, limit: int) -> Any:
        """Listens for his name, and then decodes the rest without that bias, which colours it."""
        result = self._decode_hinted(encoded, self._call, limit)
        if not (start := self._up_to_name(result.sequences_ids[0], result.logits[0])):
            return result
        return self._decode_hinted(encoded, self._opening, limit, start)

    def _decode_hinted(
        self, encoded: np.ndarray, before: str, limit: int, start: Sequence[int] = ()
    ) -> Any:
        context = self._tokens.encode(f" {before}")[-_CONTEXT_TOKENS:] if before else []
        result = self._decode(encoded, self._hint + context, limit, start)
        invented = self._doubts_hint(result.sequences_ids[0], result.logits[0])
        return self._decode(encoded, context, limit, start) if invented else result

    def _decode(
        self, encoded: np.ndarray, context: list[int], limit: int, start: Sequence[int]
    ) -> Any:
        """`start` are the tokens with which the result is made to begin."""
        prompt = [*self._whisper.get_prompt(self._tokens, context, without_timestamps=True), *start]
        return self._whisper.model.generate(
            _storage(encoded),
            [prompt],
            beam_size=1,
            max_length=2 * (len(prompt) + limit),  # CTranslate2 generates half of this at most
            return_scores=True,
            return_logits_vocab=True,
            return_no_speech_prob=True,
        )[0]

    def _closure(self, tokens: list[int], logits: list[Any]) -> float:
        """How likely Whisper thought it that the sentence stops after its last word."""
        punctuated = not self._tokens.decode(tokens[-1:])[-1:].isalnum()
        return _probability(self._stops, logits[min(len(tokens) - punctuated, len(logits) - 1)])

    def _doubts_hint(self, tokens: list[int], logits: list[Any]) -> bool:
        """Whether Whisper wrote a taught word that it was far from sure of."""
        return any(
            math.prod(map(_probability, ([token] for token in word), logits[at:])) < _HINT_BELIEVED
            for word in self._hinted
            for at in _places(word, tokens)
        )

    def _up_to_name(self, tokens: list[int], logits: list[Any]) -> list[int]:
        """The tokens up to and with his name, if Whisper wrote it or nearly did; or else none."""
        places = _places(self._name, tokens)
        if not places and len(self._name) == 1:  # a longer one's first token begins other words too
            chances = [_probability(self._name, step) for step in logits[: len(tokens) + 1]]
            places = [int(np.argmax(chances))] * (max(chances) > _NAME_GUESSED)
        return tokens[: places[0]] + self._name if places else []


def _places(word: list[int], tokens: list[int]) -> list[int]:
    return [at for at in range(len(tokens)) if word and tokens[at : at + len(word)] == word]


def _probability(tokens: list[int], logits: Any) -> float:
    scores = np.array(logits.to_device(ctranslate2.Device.cpu), np.float32).ravel()
    weights = np.exp(scores - scores.max())
    return float(weights[tokens].sum() / weights.sum())


def _storage(values: np.ndarray) -> Any:
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(values))


def _is_noise(result: Any) -> bool:
    """Whisper invents polite phrases for a cough, and is unsure of them."""
    return any(result.no_speech_prob > odds and result.scores[0] < score for odds, score in _NOISE)


def _repeats(text: str, *, strictly: bool) -> bool:
    """A loop begins again from the first words. So may a person, whom the full window believes."""
    words, raw = words_of(text), text.encode()
    begins_again = f" {' '.join(words[:4])} " in f" {' '.join(words[4:])} "
    return (strictly and begins_again) or len(raw) > 2.4 * len(zlib.compress(raw))
