"""The e5-base-v2 sentence encoder."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rocky_models import bert

_LENGTH = 768  # numbers in a vector
_MAX_TOKENS = 96
_BATCH = 32
_PREFIX = "query: "  # the model was trained with it


class E5:
    name = "e5-base-v2"

    def __init__(self, folder: Path) -> None:
        self._model, self._tokenizer = bert.load(folder, _MAX_TOKENS)

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        ids = [self._tokenizer.encode(_PREFIX + text).ids for text in texts]
        by_length = sorted(range(len(ids)), key=lambda row: len(ids[row]))  # for less padding
        vectors = np.empty((len(ids), _LENGTH), np.float32)
        for start in range(0, len(ids), _BATCH):
            rows = by_length[start : start + _BATCH]
            output = self._model.forward_batch([ids[row] for row in rows])
            for row, states in zip(rows, np.array(output.last_hidden_state), strict=True):
                vectors[row] = states[: len(ids[row])].mean(axis=0)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors
