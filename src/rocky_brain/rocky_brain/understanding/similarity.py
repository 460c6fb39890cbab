"""Finds the nearest in meaning among a few texts that are not in the memory's index."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache

from rocky_brain.memory import text as texts
from rocky_brain.memory.embedder import Embedder

_KEPT = 2048  # vectors: enough for the lore and the open questions


class Similarity:
    """Without an embedder it counts shared words."""

    def __init__(self, embedder: Embedder | None) -> None:
        self._vector = lru_cache(_KEPT)(lambda x: embedder(x).sentence) if embedder else None

    def nearest(self, text: str, among: Iterable[str], least: float) -> list[str]:
        """Those whose cosine to `text` is at least `least`, nearest first."""
        cosines = {other: self.between(text, other) for other in among}
        return sorted((x for x in cosines if cosines[x] >= least), key=lambda x: -cosines[x])

    def between(self, one: str, other: str) -> float:
        if self._vector:
            return float(self._vector(one) @ self._vector(other))
        these, those = texts.stems(one), texts.stems(other)
        return len(these & those) / math.sqrt(max(len(these) * len(those), 1))
