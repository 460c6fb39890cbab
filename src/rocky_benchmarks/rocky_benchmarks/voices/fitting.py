"""Fits the space in which voices are compared."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.linalg import eigh
from scipy.signal import fftconvolve, lfilter

from rocky_audio import pcm
from rocky_audio.pcm import Samples
from rocky_benchmarks.voices.corpus import Reader
from rocky_people.voice_encoder import VoiceEncoder
from rocky_people.voice_space import VoiceSpace
from rocky_people.weights import Floats

_AXES = 192
_SPEEDS = (0.9, 1.1)  # at which a reader's sentences pass for another person's
# So few speakers show only some of the ways in which voices vary. These allow for the rest.
_UNSEEN_WITHIN, _UNSEEN_BETWEEN = 1.0, 0.3


def examples(encoder: VoiceEncoder, reader: Reader, seed: int) -> Iterator[Floats]:
    """The features of one speaker after another. Half of the sentences are in a random room."""
    chance, sentences = np.random.default_rng(seed), reader.sentences()
    faster_or_slower = (
        [pcm.resample(each, round(speed * pcm.RATE)) for each in sentences[number::2][:8]]
        for number, speed in enumerate(_SPEEDS)
        if len(sentences) >= 16
    )
    for clips in (sentences, *faster_or_slower):
        heard = [_in_some_room(x, chance) if n % 2 else x for n, x in enumerate(clips)]
        yield np.array([features for features, seconds in encoder.features(heard) if seconds])


def fit(speakers: Sequence[Floats]) -> VoiceSpace:
    means = np.array([each.mean(axis=0) for each in speakers])
    within = np.cov(np.concatenate([each - each.mean(axis=0) for each in speakers]).T)
    between = np.cov(means.T)
    floor = _UNSEEN_WITHIN * np.trace(within) / len(within) * np.eye(_AXES)
    principal = eigh(within + between)[1][:, -_AXES:]
    within, between = principal.T @ within @ principal + floor, principal.T @ between @ principal
    between += _UNSEEN_BETWEEN * within * np.trace(between) / np.trace(within)
    spread, axes = eigh(between, within)
    return VoiceSpace(means.mean(axis=0), (principal @ axes).astype(np.float16), spread)


def _in_some_room(samples: Samples, chance: np.random.Generator) -> Samples:
    """With reverberation, noise, and a microphone that is brighter or duller."""
    decay = np.linspace(0, 3, round(chance.uniform(0.2, 0.6) * pcm.RATE))
    response = chance.normal(0, chance.uniform(0.01, 0.06), len(decay)) * 10**-decay
    response[0] = 1
    heard = lfilter([1, chance.uniform(-0.6, 0.6)], [1], fftconvolve(samples, response))
    noise = heard.std() * 10 ** (-chance.uniform(15, 35) / 20)
    return np.asarray(heard + chance.normal(0, noise, len(heard)), np.float32)
