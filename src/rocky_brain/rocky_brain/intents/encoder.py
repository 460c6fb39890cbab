"""The sentence vectors on which intent classifiers work."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np

from rocky_brain.memory.embedder import Embedder, Floats

_RECENT = 16  # sentences: enough for the parts of one turn


class Encoder(Protocol):
    #: Names the model in the cache of fitted classifiers.
    name: str

    def __call__(self, texts: Sequence[str]) -> Floats:
        """A row of unit length for each text."""


class SharedEncoder:
    """The memory's embedder. Classifiers that share one of these embed each sentence once."""

    name = "all-MiniLM-L6-v2"

    def __init__(self, embedder: Embedder) -> None:
        self._embed = lru_cache(_RECENT)(lambda text: embedder(text).sentence)

    def __call__(self, texts: Sequence[str]) -> Floats:
        return np.array([self._embed(text) for text in texts])
