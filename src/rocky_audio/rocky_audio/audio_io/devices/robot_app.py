"""The microphones and speaker of a Reachy Mini on the network, through the robot app."""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable

from rocky_audio import pcm
from rocky_audio.audio_io.devices import FRAME_SECONDS, Direction
from rocky_audio.audio_io.devices.speaker_feed import SpeakerFeed
from rocky_audio.pcm import Samples
from rocky_common.errors import RockyError
from rocky_common.link_channel import LinkChannel
from rocky_common.names.body import HEAD_FRAME
from rocky_link import LinkError, messages
from rocky_link.audio_stream import Receiver


class RobotAppDevice:
    cancels_echo = True  # in the microphone array's own processor

    def __init__(self) -> None:
        self._feed: SpeakerFeed | None = None
        self._muted = False
        self._direction: messages.Direction | None = None

    @property
    def latency(self) -> float:
        """By the robot's own reports, so a frame counts as played only once it has been."""
        return self._feed.frames_behind * FRAME_SECONDS if self._feed else 0.0

    def run(
        self,
        capture: Callable[[Samples], None],
        render: Callable[[], Samples],
        stopping: threading.Event,
    ) -> None:
        self._feed = feed = SpeakerFeed(lambda: pcm.encode(render()))
        try:
            with contextlib.closing(LinkChannel()) as link:
                self._exchange(link, feed, capture, stopping)
        except LinkError as error:
            raise RockyError(str(error)) from error

    def flush(self) -> None:
        if self._feed:
            self._feed.flush()

    def set_muted(self, muted: bool) -> None:
        """The app switches the microphone off."""
        self._muted = muted

    def direction(self) -> Direction | None:
        found, self._direction = self._direction, None  # a stalled link gives no reading
        return Direction(found.azimuth, found.speech, HEAD_FRAME) if found else None

    def _exchange(
        self,
        link: LinkChannel,
        feed: SpeakerFeed,
        capture: Callable[[Samples], None],
        stopping: threading.Event,
    ) -> None:
        microphone, answered, due = Receiver(), False, time.monotonic()
        while not stopping.is_set():
            heard = link.receive(due - time.monotonic())
            if isinstance(heard, messages.Heard) and heard.stream == feed.stream:
                if heard.problem:
                    raise RockyError(heard.problem)
                answered, self._direction = True, heard.direction
                feed.confirm(heard.played)
                for _, samples in microphone.accept(heard.frame) if heard.frame else ():
                    capture(pcm.decode(samples))
            if (now := time.monotonic()) < due:
                continue
            due = max(due + FRAME_SECONDS, now - 0.1)
            greeting = [messages.Speak(feed.stream, None, 0, 0, not self._muted)]
            for speak in feed.tick(listening=not self._muted) if answered else greeting:
                link.send(speak)
