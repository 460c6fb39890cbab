"""Plays a policy's chunks as one unbroken movement, however they arrive."""

from __future__ import annotations

from rocky_common.errors import RockyError
from rocky_motion.kinematics.easing import Handover
from rocky_motion.kinematics.envelope import clamp
from rocky_motion.kinematics.pose import ZERO, Pose
from rocky_motion.policy.chunk import Chunk

PATIENCE = 0.5  # s for which he holds the last pose, in case another chunk comes
MAX_WAITING = 64
_RUN_ON = 0.1  # s of the old chunk that a handover may still follow
_STALL = 0.1  # s between ticks, beyond which there is no speed to carry over


class ChunkBuffer:
    """Of the chunks that have begun, the one that answers the newest observation plays."""

    def __init__(self) -> None:
        #: Counts the chunks that have played.
        self.count = 0
        self._waiting: list[Chunk] = []  # by observation
        self._newest: Chunk | None = None  # that has begun
        self._source: Chunk | None = None  # at the last tick; None for the idle pose
        self._handover = Handover()
        self._bounds = [ZERO]  # poses that the handover stays between
        self._now, self._idle = 0.0, ZERO
        self._pose: Pose | None = None

    @property
    def is_playing(self) -> bool:
        return self._source is not None

    def add(self, chunk: Chunk, now: float) -> None:
        if (late := now - chunk.times[-1]) > 0:
            raise RockyError(f"a chunk came {late:.2f} s after its last pose: look further ahead")
        if self._newest is None or chunk.observed >= self._newest.observed:  # or it was overtaken
            self._waiting.append(chunk)
            self._waiting.sort(key=lambda each: each.observed)
            del self._waiting[MAX_WAITING:]

    def clear(self) -> None:
        self._waiting, self._newest = [], None

    def pose(self, now: float, idle: Pose) -> Pose:
        """Where he should be. `idle` is where he would be without a policy."""
        elapsed = now - self._now
        if elapsed < 0:  # a simulator has restarted
            self.clear()
        self._handover.advance(min(max(elapsed, 0.0), _STALL))
        if (new := self._choose(now)) is not self._source:
            self._hand_over(new, now, idle)
        self._source, self._now, self._idle = new, now, idle
        self._pose = self._blended(_at(new, now, idle))
        return self._pose

    def _hand_over(self, new: Chunk | None, now: float, idle: Pose) -> None:
        old, elapsed = self._source, now - self._now
        here, speed = self._pose or idle, ZERO
        if 0 < elapsed < _STALL and self._pose:
            here = self._blended(_at(old, now, idle))
            start = max(self._now, new.times[0]) if new else self._now
            new_step = _at(new, start + elapsed, idle).plus(_at(new, start, self._idle), -1)
            speed = ZERO.plus(here.plus(self._pose, -1).plus(new_step, -1), 1 / elapsed)
        self._handover.begin(here.plus(_at(new, now, idle), -1), speed)
        self._bounds = [here, _at(old, now + _RUN_ON, idle), *(new.extremes if new else ())]

    def _blended(self, pose: Pose) -> Pose:
        """The speed that a handover carries over takes him nowhere that no chunk asked for."""
        if (offset := self._handover.offset) is ZERO:
            return pose
        least, most = map(min, pose, *self._bounds), map(max, pose, *self._bounds)
        return Pose._make(map(clamp, pose.plus(offset), least, most))

    def _choose(self, now: float) -> Chunk | None:
        if begun := [at for at, each in enumerate(self._waiting) if each.times[0] <= now]:
            self._newest = self._waiting[begun[-1]]
            del self._waiting[: begun[-1] + 1]
            self.count += 1
        if self._newest and now > self._newest.times[-1] + PATIENCE and not self._waiting:
            self._newest = None
        return self._newest


def _at(source: Chunk | None, time: float, idle: Pose) -> Pose:
    return source.at(time) if source else idle
