"""What turns speech into words."""

from __future__ import annotations

from typing import Protocol

from rocky_audio.pcm import Samples


class Recogniser(Protocol):
    def sounds_finished(self, samples: Samples) -> float:
        """The probability, from its tune and rhythm alone, that this speech ends a turn."""

    def transcribe(self, samples: Samples, before: str) -> str:
        """The words, or nothing for a noise. `before` is the text that led up to them."""

    def next_utterance(self) -> None:
        """What follows is a new utterance."""
