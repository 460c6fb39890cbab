"""The microphone and speaker, behind one Protocol."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from rocky_audio.pcm import RATE, Samples

FRAME = 320  # samples: 20 ms
FRAME_SECONDS = FRAME / RATE


@dataclass(frozen=True)
class Direction:
    azimuth: float  # rad in `frame`, left positive
    speech: bool
    frame: str


class Device(Protocol):
    @property
    def latency(self) -> float:
        """Seconds from `render` returning a frame until it leaves the speaker."""

    @property
    def cancels_echo(self) -> bool: ...

    def run(
        self,
        capture: Callable[[Samples], None],
        render: Callable[[], Samples],
        stopping: threading.Event,
    ) -> None:
        """Move audio until `stopping` is set, then release the device.

        `capture` takes chunks of any length. `render` gives one FRAME and must be called in real
        time. Neither blocks. If the device fails this raises a `RockyError`, and is called again.
        """

    def flush(self) -> None:
        """Drop what has been rendered and still waits to be played. `render` may call it."""

    def set_muted(self, muted: bool) -> None:
        """Stop or resume capture, as near to the microphone as the device allows."""

    def direction(self) -> Direction | None:
        """Where sound comes from, or None if that cannot be read now. It may block briefly."""


def pace(step: Callable[[], object], stopping: threading.Event) -> None:
    """Call `step` once a frame, for a device that has no clock of its own."""
    due = time.monotonic()
    while not stopping.is_set():
        step()
        now = time.monotonic()
        # A short delay is made up for. After a long stall, a burst of stale frames helps nobody.
        due = max(due + FRAME_SECONDS, now - 0.5)
        time.sleep(max(0.0, due - now))
