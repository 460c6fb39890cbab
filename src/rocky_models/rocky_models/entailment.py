"""Whether one text follows from another, by a small model that was trained on that question."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from rocky_models import bert

_MAX_TOKENS = 160
_ENTAILED = 1  # of its labels: contradiction, entailment, neutral


class Entailment:
    def __init__(self, folder: Path) -> None:
        self._model, self._tokenizer = bert.load(folder, _MAX_TOKENS)
        self._head = load_file(folder / bert.HEAD)

    def __call__(self, premise: str, claim: str) -> float:
        """The probability that the claim is true if the premise is."""
        ids = self._tokenizer.encode(premise, claim).ids
        state = np.array(self._model.forward_batch([ids]).last_hidden_state)[0, 0]
        for layer, then in (("classifier.dense", np.tanh), ("classifier.out_proj", np.exp)):
            state = then(self._head[f"{layer}.weight"] @ state + self._head[f"{layer}.bias"])
        return float(state[_ENTAILED] / state.sum())
