"""The speech that the benchmark plays: recordings of people, and lines read by Piper's voices."""

from __future__ import annotations

import hashlib
import itertools
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from rocky_audio import pcm
from rocky_audio.pcm import Samples
from rocky_audio.voice import piper_files
from rocky_audio.voice.piper_voice import Piper
from rocky_common import paths
from rocky_common.data_files import read_yaml
from rocky_common.errors import RockyError

RECORDINGS = Path("/usr/share/pocketsphinx/test/data")
VOICES = ("en_US-ljspeech-medium", "en_GB-cori-high", "en_US-john-medium")
_LINES = Path(__file__).parents[1] / "data" / "spoken_lines.yaml"
_STEP = pcm.RATE // 100


@dataclass(frozen=True)
class Clip:
    text: str
    samples: Samples

    @property
    def voiced(self) -> tuple[float, float]:
        """Seconds to the first and the last 10 ms that are within 26 dB of the loudest."""
        steps = self.samples[: len(self.samples) // _STEP * _STEP].reshape(-1, _STEP)
        levels = steps.std(axis=1)
        loud = np.flatnonzero(levels > 0.05 * levels.max())
        return float(loud[0]) / 100, float(loud[-1] + 1) / 100


def recorded() -> list[Clip]:
    """Ten clips of two people, from 1 to 7 s long, with their transcripts."""
    if not RECORDINGS.is_dir():
        raise RockyError("the recordings are missing: sudo apt install pocketsphinx-testdata")
    readers = [
        [
            Clip(text, pcm.read_file(index.parent / f"{name}.wav"))
            for text, name in re.findall(r"<s> (.*?) *</s> \((.*)\)", index.read_text())
        ]
        for index in (
            RECORDINGS / "librivox/transcription",
            RECORDINGS / "cards/cards.transcription",
        )
    ]
    return list(itertools.chain(*zip(*readers, strict=True)))


def synthesised(split: str) -> list[Clip]:
    """Piper never reads a line the same way twice, so each reading is kept in the cache."""
    lines = read_yaml(_LINES, dict[str, list[str]])[split]
    return [read_aloud(line, voice) for line, voice in zip(lines, itertools.cycle(VOICES))]


def read_aloud(text: str, voice: str = VOICES[0]) -> Clip:
    digest = hashlib.sha256(f"{voice} {text}".encode()).hexdigest()[:16]
    file = paths.cache() / "benchmark" / f"{digest}.wav"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        speaker = Piper(Path(piper_files.fetch(voice)), speed=1.0, threads=1)
        soundfile.write(file, speaker.speak(text).clip(-1, 1), pcm.RATE, "PCM_16")
    return Clip(text, pcm.read_file(file))


def conversation(split: str, count: int) -> list[Clip]:
    """People and Piper in turn."""
    pairs = itertools.zip_longest(recorded(), synthesised(split))
    mixed = [clip for pair in pairs for clip in pair if clip]
    return list(itertools.islice(itertools.cycle(mixed), count))
