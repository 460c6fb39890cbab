"""The unit in which a reply travels."""

from __future__ import annotations

from dataclasses import dataclass

from rocky_common.live_turn import CueKind


@dataclass(frozen=True)
class Tag:
    """An emote or chord that belongs to a place in a clause."""

    name: str
    at: float = 0.0  # how far through the clause, 0 to 1
    kind: CueKind = CueKind.EMOTE


@dataclass(frozen=True)
class Piece:
    text: str  # empty if only tags were left
    tags: tuple[Tag, ...] = ()

    @property
    def ends_sentence(self) -> bool:
        return self.text.rstrip("\"')”’").endswith((".", "!", "?"))
