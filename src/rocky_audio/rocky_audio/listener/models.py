"""The listener's models together: what was said, and in what voice. Their calls block."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from rocky_audio.listener.known_words import KnownWords
from rocky_audio.listener.recogniser import Recogniser, Transcript
from rocky_audio.pcm import Samples
from rocky_people.voice import Voice


class Models:
    def __init__(self, recogniser: Recogniser, embed: Callable[[Samples], Voice]) -> None:
        self.recogniser = recogniser
        self.known = KnownWords("", (), recogniser.is_common)
        self._embed = embed
        self._beside = ThreadPoolExecutor(1)

    def expect(self, name: str, words: Sequence[str], people: Sequence[str] = ()) -> None:
        self.known = KnownWords(name, words, self.recogniser.is_common, people)
        self.recogniser.expect(name, self.known.rare)

    def recognise(
        self, samples: Samples, before: str, *, alert: bool = False
    ) -> tuple[Transcript, Voice]:
        """The voice is measured on a second thread, so that the words do not wait for it."""
        voice = self._beside.submit(self._embed, samples)
        words = self.recogniser.transcribe(samples, before, alert=alert)
        return replace(words, text=self.known.respelt(words.text)), voice.result()
