"""Which of several faces he looks at: the one that speaks, and otherwise the same as before."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rocky_vision.optics import Array, angle_between, angles

SAME_FACE = math.radians(12)  # as far as a face moves between two pictures
NEAR_VOICE = math.radians(25)
CLEARLY_NEARER = math.radians(8)
MISSED_FOR = 0.8  # s for which a face that the detector misses is still his
VOICE_FRESH = 1.0  # s
SPEAKS_FOR = 0.6  # s for which another must speak before he turns: longer than "mm-hm"
DWELL = 2.0  # s on one face at least


@dataclass(frozen=True, eq=False)
class Sighting:
    direction: Array  # a unit vector in base_link axes
    distance: float  # m


class FaceChoice:
    def __init__(self) -> None:
        self._previous: Sequence[Sighting] = ()
        self._chosen: Sighting | None = None
        self._chosen_at = self._seen_at = self._heard_at = -math.inf
        self._voice = 0.0
        self._rival_since: float | None = None

    def hear(self, yaw: float, now: float) -> None:
        if math.isfinite(yaw):
            self._voice, self._heard_at = yaw, now

    def choose(self, faces: Sequence[Sighting], now: float) -> Sighting | None:
        # A detector's mistakes seldom last for two pictures.
        steady = [face for face in faces if same_face(face, self._previous)]
        self._previous = faces
        own = self._chosen and now - self._seen_at < MISSED_FOR and self._chosen
        speaker = self._speaker(steady, now)
        if not own:
            return self._take(speaker or min(steady, key=lambda f: f.distance, default=None), now)
        if speaker and self._off_voice(own) - self._off_voice(speaker) > CLEARLY_NEARER:
            self._rival_since = now if self._rival_since is None else self._rival_since
            if self._heard_at - self._rival_since >= SPEAKS_FOR and now - self._chosen_at >= DWELL:
                return self._take(speaker, now)
        else:
            self._rival_since = None
        if again := same_face(own, faces):
            self._chosen, self._seen_at = again, now
        return again

    def _take(self, face: Sighting | None, now: float) -> Sighting | None:
        self._chosen, self._rival_since = face, None
        self._chosen_at = self._seen_at = now
        return face

    def _speaker(self, faces: Sequence[Sighting], now: float) -> Sighting | None:
        near = [face for face in faces if self._off_voice(face) < NEAR_VOICE]
        fresh = now - self._heard_at < VOICE_FRESH
        return min(near, key=self._off_voice) if near and fresh else None

    def _off_voice(self, face: Sighting) -> float:
        return abs(math.remainder(angles(face.direction)[0] - self._voice, math.tau))


def same_face(face: Sighting, others: Sequence[Sighting]) -> Sighting | None:
    def apart(other: Sighting) -> float:
        return angle_between(face.direction, other.direction)

    return min((other for other in others if apart(other) < SAME_FACE), key=apart, default=None)
