"""Feeds a speaker at the far end of a link, and follows what it has really played."""

from __future__ import annotations

import secrets
from collections import deque
from collections.abc import Callable

from rocky_link.audio_stream import SILENCE, Sender
from rocky_link.messages import Frame, Speak

#: Frames that are sent early when a sound begins. They ride out a late packet, and delay nothing.
LEAD = 2
_PAUSE = 10  # frames of silence that are still sent, so that the lead outlasts a comma
_WINDOW = 25  # frames that may be unconfirmed; beyond that the link has stalled, and he waits
_IDLE_EVERY = 10  # ticks between messages that hold no frame


class SpeakerFeed:
    def __init__(self, render: Callable[[], bytes]) -> None:
        self.stream = secrets.randbits(31)
        self._render = render
        self._sender = Sender()
        self._rendered = self._flushed = self._ahead = 0
        self._silent, self._idle = _PAUSE + 1, _IDLE_EVERY
        self._unplayed: deque[tuple[int, int]] = deque()  # the number sent, and the one rendered

    @property
    def frames_behind(self) -> int:
        """How many of the rendered frames are not known to have been played.

        While `render` runs, the frame that it is making counts too.
        """
        return self._rendered - self._unplayed[0][1] + 1 if self._unplayed else 1

    def confirm(self, played: int) -> None:
        while self._unplayed and self._unplayed[0][0] <= played:
            self._unplayed.popleft()

    def flush(self) -> None:
        self._flushed = self._sender.sent

    def tick(self, *, listening: bool) -> list[Speak]:
        """What to send. Call it once a frame."""
        frames: list[Frame | None] = []
        if self._ahead and self._silent > _PAUSE:
            self._ahead -= 1
        elif len(self._unplayed) < _WINDOW and (first := self._next_frame()):
            early, self._ahead = LEAD - self._ahead, LEAD
            frames = [first, *(self._next_frame() for _ in range(early))]
        self._idle = 0 if frames else self._idle + 1
        if self._idle >= _IDLE_EVERY:
            frames, self._idle = [None], 0
        return [
            Speak(self.stream, f, f.number if f else self._sender.sent, self._flushed, listening)
            for f in frames
        ]

    def _next_frame(self) -> Frame | None:
        self._rendered += 1
        samples = self._render()
        self._silent = self._silent + 1 if samples == SILENCE else 0
        if self._silent > _PAUSE:
            return None
        frame = self._sender.frame(samples)
        self._unplayed.append((frame.number, self._rendered))
        return frame
