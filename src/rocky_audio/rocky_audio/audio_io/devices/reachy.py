"""The microphones and speaker of a Reachy Mini that is plugged into this computer, or is it."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable

from rocky_audio import pcm
from rocky_audio.audio_io.devices import FRAME_SECONDS, Direction
from rocky_audio.pcm import Samples
from rocky_common.daemon_address import SDK_MISSING, DaemonAddress
from rocky_common.errors import RockyError
from rocky_common.names.body import HEAD_FRAME
from rocky_link import LinkError
from rocky_link.direction import DirectionReader
from rocky_link.messages import CARD_FRAMES

try:
    from rocky_link.sound_card import SoundCard
except ImportError as error:
    raise RockyError(SDK_MISSING) from error
except LinkError as error:
    raise RockyError(str(error)) from error


class ReachyDevice:
    cancels_echo = True  # in the microphone array's own processor
    latency = CARD_FRAMES * FRAME_SECONDS

    def __init__(self, daemon: DaemonAddress) -> None:
        self._array = DirectionReader(daemon.host, daemon.port)
        self._muted = False

    def run(
        self,
        capture: Callable[[Samples], None],
        render: Callable[[], Samples],
        stopping: threading.Event,
    ) -> None:
        try:
            card = SoundCard(lambda heard: capture(pcm.decode(heard)), lambda: pcm.encode(render()))
            with contextlib.closing(card):
                while not stopping.wait(0.1):
                    card.supervise(listening=not self._muted)
        except LinkError as error:
            raise RockyError(str(error)) from error

    def flush(self) -> None:
        """Nothing waits outside the card."""

    def set_muted(self, muted: bool) -> None:
        self._muted = muted

    def direction(self) -> Direction | None:
        found = self._array.read()
        return Direction(found.azimuth, found.speech, HEAD_FRAME) if found else None
