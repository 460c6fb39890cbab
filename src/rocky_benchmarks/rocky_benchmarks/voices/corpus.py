"""Recordings of real people. Two readers in three are to fit on, and the others to report on."""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from pathlib import Path

from rocky_audio import pcm
from rocky_audio.pcm import Samples
from rocky_common.errors import RockyError


@dataclass(frozen=True)
class Reader:
    is_child: bool
    files: tuple[Path, ...]
    piece: int = 0  # samples into which a long passage is cut; 0 if each file is one sentence

    def sentences(self) -> list[Samples]:
        whole = [pcm.read_file(file) for file in self.files]
        if not (size := self.piece):
            return whole
        return [x[at : at + size] for x in whole for at in range(0, len(x) - size + 1, size)][:20]


def speechocean(corpus: Path) -> tuple[list[Reader], list[Reader]]:
    """Its `train` part: 125 Mandarin speakers who read English, 52 of them under 13."""
    ages, sentences, files = (_table(corpus, name) for name in ("spk2age", "spk2utt", "wav.scp"))
    every = [
        Reader(int(ages[name][0]) < 13, tuple(corpus / files[each][0] for each in sentences[name]))
        for name in sorted(sentences)
    ]
    return _split(every)


def librispeech(folder: Path) -> tuple[list[Reader], list[Reader]]:
    """Adults, most of whom are native speakers. A file's name begins with its reader's number."""
    files = sorted(folder.rglob("*.flac"), key=lambda file: file.name)
    grouped = itertools.groupby(files, key=lambda file: file.name.partition("-")[0])
    every = [Reader(False, tuple(theirs), round(2.5 * pcm.RATE)) for _, theirs in grouped]
    if len(every := [each for each in every if len(each.sentences()) > 3]) < 24:
        raise RockyError(f"{folder} must hold 10 s from each of 24 or more readers of LibriSpeech")
    return _split(every)


def _split(every: list[Reader]) -> tuple[list[Reader], list[Reader]]:
    return [each for number, each in enumerate(every) if number % 3], every[::3]


def _table(corpus: Path, name: str) -> dict[str, list[str]]:
    if not (file := corpus / "train" / name).is_file():
        raise RockyError(f"{corpus} is not a copy of speechocean762: it has no train/{name}")
    return {key: rest for key, *rest in map(str.split, file.read_text().splitlines())}
