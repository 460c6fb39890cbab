"""Finds where the language model says that he did or will do something. Only a skill can."""

from __future__ import annotations

import re

from rocky_brain import DATA
from rocky_brain.intents.classifier import IntentClassifier
from rocky_brain.intents.encoder import Encoder

_MAY_CLAIM = re.compile(r"\bI(?:['’](?:ll|ve)| will| shall| can| could| have| has| just)\b|\bLet\b")
_SURE = 0.6  # the probability from which a sentence is dropped


class Claims:
    def __init__(self, name: str, encoder: Encoder | None) -> None:
        self._name = re.compile(rf"\b{re.escape(name)}\b")
        self._classifier = IntentClassifier(DATA / "claims.yaml", encoder)

    def may_be_in(self, beginning: str) -> bool:
        """A sentence that begins so is not spoken until it has ended."""
        return bool(_MAY_CLAIM.search(self._name.sub("I", beginning)))

    def is_one(self, sentence: str) -> bool:
        return self._classifier.probabilities(self._name.sub("I", sentence))["claim"] >= _SURE
