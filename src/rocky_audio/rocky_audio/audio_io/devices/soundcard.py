"""This computer's own microphone and speaker, through PortAudio."""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable
from typing import Any

import soxr

from rocky_audio.audio_io.devices import FRAME_SECONDS
from rocky_audio.pcm import RATE, Samples
from rocky_common.errors import RockyError

_BUFFER = 0.06  # s; enough to ride out a late thread on a busy machine


class SoundcardDevice:
    cancels_echo = False

    def __init__(self, input_name: str, output_name: str) -> None:
        try:
            import sounddevice
        except OSError as error:
            raise RockyError("PortAudio is missing: sudo apt install libportaudio2") from error
        self._portaudio = sounddevice
        self._names = {"input": input_name or None, "output": output_name or None}
        self._muted = False
        self.latency = _BUFFER

    def run(
        self,
        capture: Callable[[Samples], None],
        render: Callable[[], Samples],
        stopping: threading.Event,
    ) -> None:
        try:
            self._stream(capture, render, stopping)
        except (self._portaudio.PortAudioError, ValueError) as error:
            # PortAudio lists the devices once, so one that is plugged in again needs a fresh start.
            self._portaudio._terminate()
            self._portaudio._initialize()
            raise RockyError(
                f"the sound card cannot be used ({error}): is it plugged in?"
            ) from error

    def flush(self) -> None:
        """Nothing waits outside the card."""

    def set_muted(self, muted: bool) -> None:
        self._muted = muted

    def direction(self) -> None:
        """One microphone cannot tell."""

    def _stream(
        self,
        capture: Callable[[Samples], None],
        render: Callable[[], Samples],
        stopping: threading.Event,
    ) -> None:
        with (
            contextlib.closing(self._open("input", self._portaudio.InputStream)) as microphone,
            self._open("output", self._portaudio.OutputStream) as speaker,
        ):
            self.latency = speaker.latency
            down = soxr.ResampleStream(microphone.samplerate, RATE, 1, quality="LQ")
            up = soxr.ResampleStream(RATE, speaker.samplerate, 1, quality="LQ")
            while not stopping.is_set():
                began = time.monotonic()
                speaker.write(up.resample_chunk(render()))  # blocks, and so sets the pace
                if microphone.stopped != self._muted:
                    microphone.abort() if self._muted else microphone.start()
                if not self._muted and (waiting := microphone.read_available):
                    capture(down.resample_chunk(microphone.read(waiting)[0][:, 0].copy()))
                # A null device never blocks, and would otherwise take a whole core.
                time.sleep(max(0.0, began + FRAME_SECONDS / 4 - time.monotonic()))

    def _open(self, kind: str, stream: Any) -> Any:
        """At the graph's rate, or at the device's own where it offers no other."""
        options = {"device": self._names[kind], "channels": 1, "latency": _BUFFER}
        try:
            return stream(samplerate=RATE, **options)
        except self._portaudio.PortAudioError:
            return stream(**options)
