"""Which of the person's bursts of speech have been dealt with."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Bursts:
    began: float  # when the first of those that are not yet settled did
    latest: int = 0
    settled: int = 0  # the last on which the listener has given its final word

    @property
    def are_settled(self) -> bool:
        return self.latest == self.settled

    def note(self, burst: int, now: float) -> bool:
        """Says whether it is a new one."""
        if burst == self.latest:
            return False
        if self.are_settled:
            self.began = now
        self.latest = burst
        return True
