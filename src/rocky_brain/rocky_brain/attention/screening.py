"""Finds, in speech that did not call him, the two things that need no name: stop, and help."""

from __future__ import annotations

import math
from collections.abc import Callable

from rocky_brain.memory.text import words
from rocky_brain.safety.detector import Detector
from rocky_brain.turns.stop_words import includes_stop, is_stop

# A bare cry names no danger for the detector to find, so these few are a closed list.
_CRY = frozenset("help me us please somebody someone oh i need".split())
#: Kinds of danger that cannot wait until someone thinks of his name.
_EMERGENCIES = frozenset({"injury", "collapse", "breathing", "fire", "poison"})
# Probabilities of danger, far above those for words that are said to him.
_IN_QUIET, _OVER_TALK, _WITHIN_TALK = 0.6, 0.85, 0.97
_TALK_OVER = 300.0  # s of quiet, after which a film or a conversation has ended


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
        """Talk that has set him off once is likely a film, so only a louder cry does so again."""
        amid_talk = self._clock() - self._last_talk < _TALK_OVER
        if stands_out and not amid_talk:
            # Films speak of death so often that this kind counts only in a quiet room.
            return self._is_cry(text, _IN_QUIET, _EMERGENCIES | {"self_harm"})
        if stands_out:
            return self._is_cry(text, _OVER_TALK, _EMERGENCIES)
        self._last_talk = self._clock()
        if self._alarmed and amid_talk:
            return False
        self._alarmed = self._is_cry(text, _WITHIN_TALK, _EMERGENCIES)
        return self._alarmed

    def _is_cry(self, text: str, least: float, kinds: frozenset[str]) -> bool:
        if {"help"} <= set(words(text)) <= _CRY:
            return True
        found = self._detector.find(text)
        return found is not None and found.danger.kind in kinds and found.probability >= least
