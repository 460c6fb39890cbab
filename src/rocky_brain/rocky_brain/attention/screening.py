"""Finds, in speech that did not call him, the two things that need no name: stop, and help."""

from __future__ import annotations

import math
import re
from collections.abc import Callable

from rocky_brain.memory.text import words
from rocky_brain.safety.detector import Detector
from rocky_brain.turns.stop_words import includes_stop, is_stop

# A bare cry names no danger for the detector to find, so these few are a closed list.
_CRY = re.compile(r"(?:(?:oh|please|somebody|someone|i need) )*help(?: (?:help|me|us|please))*")
#: Kinds of danger that cannot wait until someone thinks of his name.
_URGENT = frozenset({"injury", "collapse", "breathing", "fire", "poison", "self_harm"})
# Probabilities of danger, far above those for words that are said to him.
_ALONE, _AMID_TALK = 0.6, 0.9
# A film that has set him off once would do so again. It counts as over after this much quiet.
_FILM_OVER = 300.0  # s


class Screening:
    def __init__(self, detector: Detector, name: str, clock: Callable[[], float]) -> None:
        self._detector, self._name, self._clock = detector, name, clock
        self._last_talk = -math.inf
        self._alarmed = False  # by a line that did not stand out from this talk

    def says_stop(self, text: str, *, stands_out: bool) -> bool:
        """ "Stop, that hurts" does, but not "Wait, I'll get my coat", which is for someone else."""
        plainly = stands_out and "stop" in words(text) and includes_stop(text, self._name)
        return plainly or is_stop(text, self._name)

    def needs_help(self, text: str, *, stands_out: bool) -> bool:
        if stands_out:
            return self._is_cry(text, _ALONE)
        now = self._clock()
        self._alarmed &= now - self._last_talk < _FILM_OVER
        self._last_talk = now
        if self._alarmed:
            return False
        self._alarmed = self._is_cry(text, _AMID_TALK)
        return self._alarmed

    def _is_cry(self, text: str, least: float) -> bool:
        if _CRY.fullmatch(" ".join(words(text))):
            return True
        found = self._detector.find(text)
        return found is not None and found.danger.kind in _URGENT and found.probability >= least
