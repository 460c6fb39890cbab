"""Synthesises Rocky's chords from their description in chords.yaml."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field, with_config

from rocky_audio.pcm import RATE, Samples
from rocky_common.data_files import STRICT, read_yaml
from rocky_common.errors import RockyError

_ATTACK = 0.008  # s
_HARMONICS = (1.0, 0.35, 0.12)  # amplitudes, for a soft reed tone
_NOTE = r"[1-9](?:/[1-9])?"
_BEAT = 0.55  # s for each note of a tune


@with_config(STRICT)
@dataclass(frozen=True)
class Chord:
    ratios: Annotated[
        list[Annotated[Fraction, Field(gt=0, le=16)]], Field(min_length=1, max_length=32)
    ]
    seconds: Annotated[float, Field(ge=0.02, le=10)] = 0.4
    stagger: Annotated[float, Field(ge=0, le=1)] = 0.0
    glide: Annotated[float, Field(ge=0.25, le=4)] = 1.0
    gain: Annotated[float, Field(ge=0, le=1)] = 1.0


@with_config(STRICT)
@dataclass(frozen=True)
class ChordFile:
    chords: dict[str, Chord]
    root: Annotated[float, Field(ge=20, le=2000)] = 220.0
    version: Annotated[int, Field(ge=1, le=1)] = 1


def load_chords(path: Path) -> dict[str, Samples]:
    described = read_yaml(path, ChordFile)
    return {name: synthesise(chord, described.root) for name, chord in described.chords.items()}


def synthesise_tune(ratios: str) -> Samples:
    if not re.fullmatch(rf"{_NOTE}(?: {_NOTE}){{0,11}}", ratios):
        raise RockyError("a tune is 1 to 12 ratios of single digits, such as: tune 1 3/2")
    notes = list(map(Fraction, ratios.split()))
    return synthesise(Chord(notes, seconds=_BEAT, stagger=_BEAT), ChordFile.root)


def synthesise(chord: Chord, root: float) -> Samples:
    time = np.arange(round(chord.seconds * RATE)) / RATE
    envelope = np.minimum(time / _ATTACK, 1) * (1 - time / chord.seconds) ** 2
    cycles_per_hertz = np.cumsum(chord.glide ** (time / chord.seconds)) / RATE
    stagger = round(chord.stagger * RATE)
    sound = np.zeros(len(time) + stagger * (len(chord.ratios) - 1))
    for index, ratio in enumerate(chord.ratios):
        for harmonic, amplitude in enumerate(_HARMONICS, start=1):
            frequency = root * float(ratio) * harmonic
            if frequency * max(chord.glide, 1) < RATE / 2:
                tone = amplitude * envelope * np.sin(2 * np.pi * frequency * cycles_per_hertz)
                sound[index * stagger :][: len(time)] += tone
    return np.asarray(sound * chord.gain / (np.abs(sound).max() or 1), np.float32)
