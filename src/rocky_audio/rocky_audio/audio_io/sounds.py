"""The chords and recorded lines that Rocky can play with no other node running."""

from __future__ import annotations

from pathlib import Path

from rocky_audio import pcm
from rocky_audio.audio_io.chords import load_chords, synthesise_tune
from rocky_audio.pcm import Samples
from rocky_common import paths
from rocky_common.errors import unknown
from rocky_common.live_turn import TUNE, CueKind

DATA = Path(__file__).parents[1] / "data"


class Sounds:
    def __init__(self) -> None:
        own = paths.character_file("chords.yaml", DATA)
        clips = [paths.character_file(f"clips/{f.name}", DATA) for f in DATA.glob("clips/*.wav")]
        self._sounds = {
            CueKind.CHORD: load_chords(DATA / "chords.yaml") | load_chords(own),
            CueKind.CLIP: {file.stem: pcm.read_file(file) for file in clips},
        }

    def names(self, kind: CueKind) -> list[str]:
        return list(self._sounds[kind])

    def get(self, kind: CueKind, name: str) -> Samples:
        if kind is CueKind.CHORD and name.startswith(TUNE):
            return synthesise_tune(name.removeprefix(TUNE))
        if name not in self._sounds[kind]:
            raise unknown(kind.name.lower(), name, self._sounds[kind])
        return self._sounds[kind][name]
