"""Whether speech comes from someone who is facing him."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Sequence

_FARTHEST = 3.0  # m; a face beyond this is too small to be sure of
_BEFORE = 0.7  # s before the speech, so that even a short word has some pictures
_SAME_DIRECTION = math.radians(35)
_KEPT = 300  # pictures or directions: more than the longest stretch has


class Facing:
    def __init__(self) -> None:
        self._pictures: deque[tuple[float, list[float]]] = deque(maxlen=_KEPT)
        self._voices: deque[tuple[float, bool]] = deque(maxlen=_KEPT)

    def see(self, faces: Sequence[tuple[float, float]], now: float) -> None:
        """The azimuth and distance of each frontal face in a picture."""
        self._pictures.append((now, [yaw for yaw, distance in faces if distance <= _FARTHEST]))

    def hear(self, azimuth: float, now: float, *, from_head: bool) -> None:
        if math.isfinite(azimuth) and self._pictures:
            faces = self._pictures[-1][1]
            # He looks at a face that he sees, so from his head it is straight ahead.
            off = (math.remainder(azimuth - (0 if from_head else yaw), math.tau) for yaw in faces)
            self._voices.append((now, any(abs(each) < _SAME_DIRECTION for each in off)))

    def faced_him(self, began: float, ended: float) -> bool:
        """A face was there for most of that time, and the voice did not come from elsewhere."""
        seen = [bool(faces) for at, faces in self._pictures if began - _BEFORE <= at <= ended]
        from_face = [agrees for at, agrees in self._voices if began <= at <= ended]
        return 2 * sum(seen) > len(seen) > 1 and 2 * sum(from_face) >= len(from_face)
