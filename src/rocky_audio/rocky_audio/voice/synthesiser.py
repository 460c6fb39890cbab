"""What turns a clause into sound."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from rocky_audio.pcm import Samples


class Synthesiser(Protocol):
    @property
    def fewest_words(self) -> int:
        """A shorter clause is joined to a neighbour."""

    def speak(self, text: str, unwanted: Callable[[], bool] = ...) -> Samples:
        """A slow synthesiser stops early, with any result, once `unwanted` is true."""
