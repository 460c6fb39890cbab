"""The microphone, from the device's thread to the one that listens, with its mute and health."""

from __future__ import annotations

import contextlib
import queue
from collections.abc import Callable

from rocky_audio.audio_io.devices import Device, Direction
from rocky_audio.audio_io.hearing import Hearing
from rocky_audio.audio_io.microphone_check import MicrophoneCheck
from rocky_audio.audio_io.mute import Mute
from rocky_audio.audio_io.settings import AudioSettings
from rocky_audio.pcm import Samples
from rocky_audio.speech_frame import SpeechFrame
from rocky_common import echo_test
from rocky_common.health import Health, Level

_BACKLOG = 3000  # captured chunks; a sender faster than real time loses the rest
_WAIT = 0.05  # s for a chunk


class Microphone:
    def __init__(
        self, device: Device, hearing: Hearing, health: Health, clock: Callable[[], float]
    ) -> None:
        self._device, self._hearing, self._health = device, hearing, health
        self._captured: queue.Queue[Samples] = queue.Queue(_BACKLOG)
        self._check = MicrophoneCheck(clock)
        self._mute = Mute()
        self._apply_mute()

    def capture(self, samples: Samples) -> None:
        """It never blocks."""
        if not self._mute.on:
            with contextlib.suppress(queue.Full):
                self._captured.put_nowait(samples)

    def listen(self) -> tuple[Samples | None, list[SpeechFrame]]:
        """The next chunk without its echo, if one comes soon, and any speech that was heard."""
        try:
            samples = self._captured.get(timeout=_WAIT)
        except queue.Empty:
            return None, self._hearing.fill_gap()
        self._check.hear(samples)
        return self._hearing.hear(samples)

    def direction(self) -> Direction | None:
        return None if self._mute.on else self._device.direction()

    def set_muted(self, muted: bool) -> None:
        """An `OSError` means that it has taken effect, but will not outlast a restart."""
        try:
            self._mute.set(muted)
        finally:
            self._apply_mute()

    def supervise(self, settings: AudioSettings) -> None:
        """Decide whether he listens while he speaks, and report a microphone that gives nothing."""
        from_topics = settings.backend == "topics"
        echo_is_controlled = from_topics or echo_test.passed(settings.backend)
        choices = {"always": True, "never": False, "auto": echo_is_controlled}
        self._hearing.barge_in = choices[settings.barge_in]
        self._health.note(barge_in=str(self._hearing.barge_in).lower())
        problem = self._check.problem(may_be_absent=from_topics or self._mute.on)
        self._health.set("the microphone", problem, Level.WARN)

    def _apply_mute(self) -> None:
        self._device.set_muted(self._mute.on)
        self._health.note(muted=str(self._mute.on).lower())
