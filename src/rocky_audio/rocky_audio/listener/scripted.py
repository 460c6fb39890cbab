"""A stand-in recogniser, which hears the lines of its script whatever is said."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Sequence

from rocky_audio.listener.recogniser import Transcript
from rocky_audio.pcm import Samples


class ScriptedRecogniser:
    def __init__(self, script: str) -> None:
        self._lines = itertools.cycle(script.split("|"))
        self._line: str | None = None

    def sounds_finished(self, samples: Samples) -> float:
        return 1.0

    def transcribe(self, samples: Samples, before: str, *, alert: bool = False) -> Transcript:
        if self._line is None:
            self._line = next(self._lines).strip()
        if self._line == "FAIL":
            raise RuntimeError("the scripted recogniser was told to fail")
        if self._line == "HANG":
            threading.Event().wait()
        text = self._line.removeprefix("MUMBLE ")
        closure, confidence = float(text.endswith((".", "?", "!"))), float(text == self._line)
        return Transcript("" if before else text, closure, confidence)

    def is_common(self, word: str) -> bool:
        return word.islower()

    def expect(self, name: str, words: Sequence[str]) -> None:
        """The script decides."""

    def next_utterance(self) -> None:
        self._line = None
