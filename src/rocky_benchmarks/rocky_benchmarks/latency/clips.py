"""The speech that the benchmark plays: recordings of people, and lines read by Piper's voices."""

from __future__ import annotations

import hashlib
import itertools
import random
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
_MARGIN = 0.3  # s of a recording that are kept before and after its speech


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


def from_folder(folder: Path) -> list[Clip]:
    """Each NAME.wav with the words in NAME.txt, shuffled in the same way every time."""
    found = []
    for file in sorted(folder.glob("*.wav")):
        words = file.with_suffix(".txt")
        if not words.is_file():
            raise RockyError(f"{file} needs its words in {words.name}")
        clip = Clip(words.read_text().strip(), pcm.read_file(file))
        if len(clip.samples) < _STEP or not clip.samples.std():
            raise RockyError(f"{file} is silent")
        first, last = (round(pcm.RATE * seconds) for seconds in clip.voiced)
        margin = round(pcm.RATE * _MARGIN)
        found.append(Clip(clip.text, clip.samples[max(0, first - margin) : last + margin]))
    if not found:
        raise RockyError(f"{folder} holds no .wav file")
    random.Random(0).shuffle(found)
    return found


def lines() -> list[str]:
    return read_yaml(_LINES, list[str])


def synthesised() -> list[Clip]:
    return [read_aloud(line, voice) for line, voice in zip(lines(), itertools.cycle(VOICES))]


def read_aloud(text: str, voice: str = VOICES[0]) -> Clip:
    """Piper never reads a line the same way twice, so each reading is kept in the cache."""
    digest = hashlib.sha256(f"{voice} {text}".encode()).hexdigest()[:16]
    file = paths.cache() / "benchmark" / f"{digest}.wav"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        speaker = Piper(Path(piper_files.fetch(voice)), speed=1.0, threads=1)
        soundfile.write(file, speaker.speak(text).clip(-1, 1), pcm.RATE, "PCM_16")
    return Clip(text, pcm.read_file(file))


def conversation(folder: Path | None, count: int) -> list[Clip]:
    """The recordings in `folder`, or else people and Piper in turn; repeated if too few."""
    if folder:
        found = from_folder(folder)
    else:
        pairs = itertools.zip_longest(recorded(), synthesised())
        found = [clip for pair in pairs for clip in pair if clip]
    return list(itertools.islice(itertools.cycle(found), count))
