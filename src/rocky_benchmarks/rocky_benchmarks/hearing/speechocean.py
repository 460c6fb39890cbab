"""Sentences read by children and adults: the training part of speechocean762."""

from __future__ import annotations

import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rocky_audio import pcm
from rocky_audio.pcm import Samples
from rocky_benchmarks.latency.clips import Clip
from rocky_common.errors import RockyError

#: The first names that occur in its sentences.
NAMES = frozenset(
    """
    Alice Andy Ann Billy Bob David Dora Jack Jayme Jim John Kate Layla Lisa Lucy Lynda Mandy Mark
    Mary Mike Neil Peter Sandy Teddy Tim Tina Tom
    """.split()
)
_LEVEL = 0.06  # RMS to which every sentence is brought
_MARGIN = 0.15  # s kept before and after the speech


@dataclass(frozen=True)
class Sentence:
    text: str
    speaker: str
    age: int
    file: Path

    @property
    def name(self) -> str:
        """The first name in it, if there is one."""
        return next((word for word in self.text.title().split() if word in NAMES), "")

    def samples(self) -> Samples:
        whole = pcm.read_file(self.file)
        first, last = Clip(self.text, whole).voiced
        speech = whole[
            max(0, round((first - _MARGIN) * pcm.RATE)) : round((last + _MARGIN) * pcm.RATE)
        ]
        return speech * np.float32(_LEVEL / pcm.level(speech))


def sentences(folder: Path, *, tuning: bool) -> list[Sentence]:
    """Shuffled in the same way every time. Every third speaker is for tuning."""
    try:
        texts, speakers, ages, files = (
            dict(
                line.split(maxsplit=1)
                for line in (folder / "train" / name).read_text().splitlines()
            )
            for name in ("text", "utt2spk", "spk2age", "wav.scp")
        )
    except OSError as error:
        raise RockyError(f"{folder} is not a checkout of speechocean762: {error}") from error
    found = [
        Sentence(text.lower(), speakers[key], int(ages[speakers[key]]), folder / files[key])
        for key, text in texts.items()
        if (int(speakers[key]) % 3 == 0) == tuning
    ]
    random.Random(0).shuffle(found)
    return found
