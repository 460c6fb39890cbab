"""Whether a claim follows from what was said. A small model decides, in about 10 ms."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path

#: Takes a premise and a claim, and gives the probability that the claim follows.
Entails = Callable[[str, str], float]

_SINGULAR = {"we are": "I am", "we were": "I was", "we're": "I'm", "we": "I", "our": "my"}
_PLURAL = re.compile(rf"\b(?:{'|'.join(_SINGULAR)})\b", re.IGNORECASE | re.ASCII)


def load_entailment(folder: str) -> Entails:
    """Without a model, everything follows."""
    if not folder:
        return lambda *_: 1.0
    from rocky_models.entailment import Entailment  # slow to import

    model = Entailment(Path(folder))
    return lambda premise, claim: model(_singular(premise), _singular(claim))


def _singular(text: str) -> str:
    """To the model, "I live in Hull" does not follow from "We live in Hull"."""
    return _PLURAL.sub(lambda found: _SINGULAR[found[0].lower()], text)
