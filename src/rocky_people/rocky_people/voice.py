"""What a stretch of speech sounds like."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Voice:
    """See rocky_interfaces/Voice. `Voice()` is speech that was not measured."""

    encoder: str = ""
    vector: tuple[float, ...] = ()
    seconds: float = 0.0

    @classmethod
    def of(cls, message: Any) -> Voice:
        return cls(message.encoder, tuple(message.vector), message.seconds)

    def joined(self, other: Voice) -> Voice:
        """Both as one speaker's. Vectors of two encoders cannot be mixed, so `other` then wins."""
        if not other.seconds:
            return self
        if (other.encoder, len(other.vector)) != (self.encoder, len(self.vector)):
            return other
        seconds = self.seconds + other.seconds
        share = other.seconds / seconds
        pairs = zip(self.vector, other.vector, strict=True)
        return Voice(self.encoder, tuple(a + (b - a) * share for a, b in pairs), seconds)
