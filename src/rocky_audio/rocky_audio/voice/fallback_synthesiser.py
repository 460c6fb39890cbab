"""Hands the speaking over to a second synthesiser when the first one fails."""

from __future__ import annotations

from collections.abc import Callable

from rocky_audio.pcm import Samples
from rocky_audio.voice.synthesiser import Synthesiser
from rocky_common.errors import RockyError


class FallbackSynthesiser:
    def __init__(
        self,
        open_lead: Callable[[], Synthesiser],
        understudy: Synthesiser,
        on_failure: Callable[[str], object],
    ) -> None:
        self._understudy = understudy
        self._on_failure = on_failure
        self._lead: Synthesiser | None = None
        try:
            self._lead = open_lead()
        except (RockyError, OSError) as error:
            on_failure(str(error))

    @property
    def fewest_words(self) -> int:
        return (self._lead or self._understudy).fewest_words

    def speak(self, text: str, unwanted: Callable[[], bool] = lambda: False) -> Samples:
        # A whole reply may be too short for the lead, with no neighbour to be joined to.
        if self._lead and len(text.split()) >= self._lead.fewest_words:
            try:
                return self._lead.speak(text, unwanted)
            except (RockyError, OSError) as error:
                self._lead = None
                self._on_failure(str(error))
        return self._understudy.speak(text, unwanted)
