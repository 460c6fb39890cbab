"""The layer that plays one emote at a time."""

from __future__ import annotations

from collections.abc import Callable

from rocky_common.errors import ErrorCode, RockyError
from rocky_motion.kinematics.easing import smoothstep
from rocky_motion.kinematics.pose import ZERO, Pose
from rocky_motion.motion.dances import Dance
from rocky_motion.motion.emotes import Emote
from rocky_motion.teaching.move import Move

FADE = 0.35  # s to ease out of an emote that is cut short

#: Told once how an emote ended: with nothing if it was played through, otherwise with why not.
Ending = Callable[[RockyError | None], object]
Playable = Emote | Move | Dance


class EmotePlayer:
    def __init__(self) -> None:
        self._playing: tuple[Playable, Ending] | None = None
        self._time = 0.0
        self._offset = ZERO
        self._leftover = ZERO
        self._faded = FADE

    @property
    def is_playing(self) -> bool:
        return self._playing is not None

    @property
    def is_whole(self) -> bool:
        """What is playing leaves no room for his breathing or posture."""
        return self._playing is not None and self._playing[0].whole

    @property
    def progress(self) -> float:
        return self._time / self._playing[0].duration if self._playing else 1.0

    def play(self, emote: Playable, on_end: Ending = lambda _: None) -> None:
        self.end(RockyError("another emote took its place", ErrorCode.PREEMPTED))
        self._playing, self._time = (emote, on_end), 0.0

    def end(self, reason: RockyError | None = None) -> None:
        if self._playing:
            (_, on_end), self._playing = self._playing, None
            self._leftover, self._faded = self._offset, 0.0
            on_end(reason)

    def offset(self, elapsed: float) -> Pose:
        if not self._playing and self._faded >= FADE:
            return ZERO
        self._time += elapsed
        self._faded += elapsed
        own = self._playing[0].at(self._time) if self._playing else ZERO
        self._offset = own.plus(self._leftover, 1 - smoothstep(self._faded / FADE))
        if self.progress >= 1:
            self.end()
        return self._offset
