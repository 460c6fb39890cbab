"""What turns speech into words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from rocky_audio.pcm import Samples


@dataclass(frozen=True)
class Transcript:
    text: str  # empty for a noise
    closure: float  # the probability that a sentence ends with its last word
    confidence: float = 1.0  # the geometric mean of the probabilities of its tokens


class Recogniser(Protocol):
    def sounds_finished(self, samples: Samples) -> float:
        """The probability, from its tune and rhythm alone, that this speech ends a turn."""

    def transcribe(self, samples: Samples, before: str, *, alert: bool = False) -> Transcript:
        """`before` is the text that led up to this speech. `alert` listens harder for his name."""

    def is_common(self, word: str) -> bool:
        """Whether this is an everyday word, which it spells without help."""

    def expect(self, name: str, words: Sequence[str]) -> None:
        """Lean towards his name, and towards as many of these words as costs little."""

    def next_utterance(self) -> None:
        """What follows is a new utterance."""
