"""Whether a claim follows from what was said. A small model decides, in about 10 ms."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

#: Takes a premise and a claim, and gives the probability that the claim follows.
Entails = Callable[[str, str], float]


def load_entailment(folder: str) -> Entails:
    """Without a model, everything follows."""
    if not folder:
        return lambda *_: 1.0
    from rocky_models.entailment import Entailment  # slow to import

    return Entailment(Path(folder))
