"""Holds each playback report back until its frame has really left the speaker."""

from __future__ import annotations

from collections import deque
from dataclasses import replace

from rocky_audio.audio_io.devices import FRAME_SECONDS
from rocky_audio.audio_io.mixer import Playback
from rocky_common.live_turn import NO_TURN


class PlaybackReports:
    def __init__(self) -> None:
        self._in_flight: deque[Playback] = deque()
        self._reported = Playback()
        self._skipped = self._repeat = False
        self._readers = 0

    def count_readers(self, readers: int) -> None:
        """A new reader has the next frame reported even if nothing has changed.

        One who was told that he spoke may have missed the end, if this node died meanwhile.
        """
        if readers > self._readers:
            self._repeat = True
        self._readers = readers

    @property
    def speaking(self) -> bool:
        """Some voice is queued, or is somewhere between the mixer and the air."""
        return any(p.speaking and not p.paused for p in (self._reported, *self._in_flight))

    def cuts_short(self, rendered: Playback) -> bool:
        """Whether the voice that is still on its way has just been interrupted or cancelled."""
        last = self._in_flight[-1] if self._in_flight else Playback()
        cancelled = last.turn_id not in (NO_TURN, rendered.turn_id) and not last.finished
        return last.speaking and not last.paused and (rendered.paused or cancelled)

    def advance(self, rendered: Playback, latency: float) -> Playback | None:
        """The report to publish after rendering one more frame, if there is one."""
        self._in_flight.append(rendered)
        played = self._reported
        while len(self._in_flight) > round(latency / FRAME_SECONDS):
            played = self._in_flight.popleft()
        if played == self._reported:
            repeat, self._repeat = self._repeat, False
            return played if repeat else None
        # Progress alone is reported for every second frame; anything else at once.
        progress = replace(self._reported, fraction=played.fraction, level=played.level) == played
        self._skipped = progress and not self._skipped and self._reported.fraction > 0
        if self._skipped:
            return None
        self._reported = played
        return played
