"""Gives each face an id for as long as it stays in view. It recognises nobody."""

from __future__ import annotations

import secrets
from collections.abc import Sequence

from rocky_vision.faces.choice import MISSED_FOR, Sighting, same_face


class FaceIds:
    def __init__(self) -> None:
        self._previous: Sequence[Sighting] = ()
        self._last_seen: dict[str, tuple[Sighting, float]] = {}

    def tracked(self, now: float) -> list[str]:
        return [name for name, (_, at) in self._last_seen.items() if now - at < MISSED_FOR]

    def see(self, faces: Sequence[Sighting], now: float) -> dict[Sighting, str]:
        """The id of each face, but for one that is in its first picture: that may be a mistake."""
        self._last_seen = {name: self._last_seen[name] for name in self.tracked(now)}
        ids: dict[Sighting, str] = {}
        for name, (before, _) in self._last_seen.items():
            if face := same_face(before, [each for each in faces if each not in ids]):
                ids[face] = name
        for face in faces:
            if face not in ids and same_face(face, self._previous):
                ids[face] = (
                    f"f{secrets.token_hex(2)}"  # no part of a topic's name starts with a digit
                )
        self._last_seen |= {name: (face, now) for face, name in ids.items()}
        self._previous = faces
        return ids
