"""Hands the speaking over to a second synthesiser when the first one fails."""

from __future__ import annotations

from collections.abc import Callable

from rocky_audio.pcm import Samples
from rocky_audio.voice.synthesiser import Synthesiser
from rocky_common.errors import RockyError


class FallbackSynthesiser:
    def __init__(
        self,
        open_primary: Callable[[], Synthesiser],
        fallback: Synthesiser,
        on_failure: Callable[[str], object],
    ) -> None:
        self._fallback = fallback
        self._on_failure = on_failure
        self._primary: Synthesiser | None = None
        try:
            self._primary = open_primary()
        except (RockyError, OSError) as error:
            on_failure(str(error))

    @property
    def fewest_words(self) -> int:
        return (self._primary or self._fallback).fewest_words

    def speak(self, text: str, unwanted: Callable[[], bool] = lambda: False) -> Samples:
        # A whole reply may be too short for the primary, with no neighbour to be joined to.
        if self._primary and len(text.split()) >= self._primary.fewest_words:
            try:
                return self._primary.speak(text, unwanted)
            except (RockyError, OSError) as error:
                self._primary = None
                self._on_failure(str(error))
        return self._fallback.speak(text, unwanted)
