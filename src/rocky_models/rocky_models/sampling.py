"""Picks the next token from a model's logits."""

from __future__ import annotations

import numpy as np

from rocky_models.llama import Logits, Model

# Ollama's defaults, so that he sounds the same on both engines.
_TOP_K, _TOP_P = 40, 0.9


def likeliest(logits: Logits, count: int) -> list[int]:
    count = min(count, len(logits))
    top = np.argpartition(logits, -count)[-count:]
    return list(map(int, top[np.argsort(-logits[top])]))


def probabilities(logits: Logits) -> Logits:
    weights = np.exp(logits - logits.max())
    return np.asarray(weights / weights.sum())


def sample(
    model: Model, logits: Logits, temperature: float, chance: np.random.Generator, but: bytes = b""
) -> int:
    """A word or the end. Never a marker such as <think>, nor a token that holds `but`."""
    tokens = [t for t in likeliest(logits, _TOP_K) if model.is_end(t) or not model.is_marker(t)]
    tokens = [t for t in tokens if not (but and but in model.piece(t))] or tokens
    if temperature == 0:
        return tokens[0]
    shares = probabilities(logits[tokens] / temperature)
    shares[np.cumsum(shares) - shares >= _TOP_P] = 0
    return int(chance.choice(tokens, p=shares / shares.sum()))
