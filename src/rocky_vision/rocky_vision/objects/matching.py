"""Which taught object a view shows, if any."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]  # one view, or one in each row


@dataclass(frozen=True)
class Match:
    """The two nearest taught objects."""

    best: str = ""
    similarity: float = 0.0
    second: str = ""
    margin: float = 0.0

    def name(self, least_similarity: float, least_margin: float) -> str:
        """What he commits to: nothing, unless it is both like one object and unlike the rest."""
        sure = self.similarity >= least_similarity and self.margin >= least_margin
        return self.best if sure else ""


def nearest(view: Vectors, taught: Mapping[str, Vectors]) -> Match:
    """An object is as near as its nearest view."""
    scores = [(float((unit(views) @ unit(view)).max()), name) for name, views in taught.items()]
    ranked = [*sorted(scores, reverse=True), (0.0, ""), (0.0, "")]
    (similarity, best), (runner_up, second) = ranked[:2]
    return Match(best, similarity, second, similarity - runner_up)


def unit(vectors: Vectors) -> Vectors:
    exact = vectors.astype(float)  # the squares of an imported vector could overflow
    lengths = np.linalg.norm(exact, axis=-1, keepdims=True)
    return np.asarray(exact / np.maximum(lengths, 1e-12), np.float32)
