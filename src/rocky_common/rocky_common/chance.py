"""The `seed` parameter of the nodes that choose at random."""

from __future__ import annotations

import math
import random

from rocky_common.parameters import parameter

UNSEEDED = -1  # Ollama reads it the same way
MAX_SEED = 2**31 - 1


def seed_parameter(description: str) -> int:
    return parameter(UNSEEDED, description, (UNSEEDED, MAX_SEED))


def seeded(seed: int) -> random.Random:
    return random.Random(None if seed == UNSEEDED else seed)


def log_odds(probability: float) -> float:
    """Bounded, so that one certain judge cannot outvote all the others."""
    bounded = min(max(probability, 0.005), 0.995)
    return math.log(bounded / (1 - bounded))
