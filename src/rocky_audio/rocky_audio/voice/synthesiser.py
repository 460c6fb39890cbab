"""What turns a clause into sound."""

from __future__ import annotations

from typing import Protocol

from rocky_audio.pcm import Samples


class Synthesiser(Protocol):
    @property
    def fewest_words(self) -> int:
        """A shorter clause is joined to a neighbour."""

    def speak(self, text: str) -> Samples: ...
