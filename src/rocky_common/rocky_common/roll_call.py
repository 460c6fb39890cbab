"""Notices a node that has stopped reporting on /diagnostics: dead, frozen or out of reach."""

from __future__ import annotations

import math
from collections.abc import Iterable

ROUND = 0.5  # s
MISSING_AFTER = 5.0  # s; a node reports every second


class RollCall:
    """Time is counted in rounds, so that a caller who was itself held up blames nobody."""

    def __init__(self, nodes: Iterable[str]) -> None:
        self._silence = dict.fromkeys(nodes, math.inf)

    def take(self, answered: Iterable[str]) -> None:
        """One round, with the nodes that have reported since the last."""
        present = set(answered)
        for node, silence in self._silence.items():
            self._silence[node] = 0.0 if node in present else silence + ROUND

    def silence(self, node: str) -> float:
        """Seconds since it reported; infinite if it never has."""
        return self._silence[node]

    @property
    def problem(self) -> str | None:
        missing = [n for n, silence in self._silence.items() if MISSING_AFTER <= silence < math.inf]
        return f"no word from {', '.join(missing)}: frozen, or out of reach" if missing else None
