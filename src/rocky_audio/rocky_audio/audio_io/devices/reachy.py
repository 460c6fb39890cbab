"""The Reachy Mini's microphones and speaker, through the vendor's SDK.

On the robot, and with a Lite on USB, that is its sound card. From another host it is WebRTC.
"""

from __future__ import annotations

import contextlib
import logging
import math
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

import httpx
import numpy as np

from rocky_audio.audio_io.devices import FRAME_SECONDS, Direction, pace
from rocky_audio.pcm import Samples
from rocky_common.daemon_address import SDK_MISSING, DaemonAddress
from rocky_common.errors import RockyError
from rocky_common.names.body import HEAD_FRAME

_LATENCY = 0.15  # s
_JITTER_BUFFER = 0.3  # s for which the daemon holds sound that comes over WebRTC
_CONNECT_TIMEOUT = 15.0  # s; the daemon gives up after 12
_DEAF_AFTER = 5.0  # s without a sample
_GSTREAMER = (
    "GStreamer is missing: sudo apt install gir1.2-gst-plugins-base-1.0 "
    "gstreamer1.0-plugins-good gstreamer1.0-plugins-bad gstreamer1.0-alsa"
)
_PAUSE_FRAMES = round(0.4 / FRAME_SECONDS)  # of silence that is still played


class ReachyDevice:
    cancels_echo = True  # in the microphone array's own processor

    def __init__(self, robot_host: str) -> None:
        self._daemon = DaemonAddress.parse(robot_host)
        self.latency = _LATENCY if self._daemon.is_local else _LATENCY + _JITTER_BUFFER
        self._http = httpx.Client(timeout=0.3, trust_env=False, verify=False)  # plain HTTP only
        self._muted = False
        self._silent_frames = 0
        self._last_heard = 0.0
        for searcher in ("audio_control_utils", "device_detection"):  # they complain at every try
            logging.getLogger(f"reachy_mini.media.{searcher}").setLevel(logging.CRITICAL)
        try:
            import reachy_mini.media.media_manager  # noqa: F401
        except ImportError as error:
            raise RockyError(SDK_MISSING) from error
        try:
            from reachy_mini.media.audio_gstreamer import Gst
        except (ImportError, ValueError) as error:
            raise RockyError(_GSTREAMER) from error
        Gst.init([])

    def run(
        self,
        capture: Callable[[Samples], None],
        render: Callable[[], Samples],
        stopping: threading.Event,
    ) -> None:
        with self._opened(stopping) as audio:
            done = threading.Event()
            self._last_heard = time.monotonic()
            recording = threading.Thread(target=self._record, args=(audio, capture, done))
            recording.start()
            try:
                pace(lambda: self._play(audio, render()), stopping)
            finally:
                done.set()
                recording.join()

    def set_muted(self, muted: bool) -> None:
        # The SDK has one pipeline for both ways, so stopping the microphone would stop the voice.
        self._muted = muted

    def direction(self) -> Direction | None:
        """Asked of the daemon, since the SDK's own call works only beside the USB device."""
        try:
            reading = self._http.get(f"{self._daemon.url}/api/state/doa").json()
            # The array counts from the left ear, and hears what is behind as if it were ahead.
            azimuth = math.pi / 2 - reading["angle"]
            speech = bool(reading["speech_detected"])
        except (httpx.HTTPError, ValueError, TypeError, KeyError):
            return None
        return Direction(azimuth, speech, HEAD_FRAME) if math.isfinite(azimuth) else None

    @contextlib.contextmanager
    def _opened(self, stopping: threading.Event) -> Iterator[Any]:
        with contextlib.ExitStack() as stack:
            if self._daemon.is_local:
                audio = _sound_card()
                stack.callback(audio._loop.quit)  # or each opening would leave a thread behind
                stack.callback(audio.cleanup)
                stack.callback(audio.stop_playing)
            else:
                audio = stack.enter_context(self._daemon.stream())
                self._wait_for_speaker(audio, stopping)
            audio.start_recording()
            audio.start_playing()
            audio.set_max_output_buffers(round(1 / FRAME_SECONDS))  # by default it has no bound
            yield audio

    def _wait_for_speaker(self, stream: Any, stopping: threading.Event) -> None:
        """Until WebRTC has negotiated a way back, the SDK drops what it is given to play."""
        deadline = time.monotonic() + _CONNECT_TIMEOUT
        while stream._appsrc is None and not stopping.wait(FRAME_SECONDS):
            if time.monotonic() > deadline:
                raise RockyError(
                    f"no sound gets through to {self._daemon.host}: "
                    "is gstreamer1.0-nice missing, or does a firewall block UDP?"
                )

    def _record(
        self, audio: Any, capture: Callable[[Samples], None], done: threading.Event
    ) -> None:
        while not done.is_set():
            if (stereo := audio.get_audio_sample()) is not None:  # waits up to 20 ms
                self._last_heard = time.monotonic()
                if not self._muted:
                    capture(stereo[:, 0].copy())

    def _play(self, audio: Any, frame: Samples) -> None:
        """Long silences are left out, so that the card's clock never drifts far from ours."""
        if time.monotonic() - self._last_heard > _DEAF_AFTER:
            raise RockyError("the robot's microphone has stopped sending: is it still connected?")
        resting = self._silent_frames > _PAUSE_FRAMES
        self._silent_frames = 0 if frame.any() else self._silent_frames + 1
        if self._silent_frames <= _PAUSE_FRAMES:
            if resting:
                # The SDK starts its clock anew only after a long gap, and loses what follows a
                # short one. Its public reset, `clear_player`, also pauses the microphone.
                audio._appsrc_pts = -1
            audio.push_audio_sample(np.column_stack([frame, frame]).astype(np.float32))


def _sound_card() -> Any:
    from reachy_mini.media.audio_gstreamer import GStreamerAudio
    from reachy_mini.media.audio_utils import has_reachymini_asoundrc
    from reachy_mini.media.device_detection import get_audio_device

    # Left to itself, the SDK would take this computer's own microphone instead.
    if not (has_reachymini_asoundrc() or get_audio_device("Source")):
        raise RockyError(
            "there is no sound card named Reachy Mini Audio: plug the robot in, "
            "name a Wireless with robot_host:=, or use audio:=soundcard"
        )
    try:
        return GStreamerAudio(log_level="ERROR")
    except (RuntimeError, AttributeError, TypeError) as error:  # an element came back as None
        raise RockyError(_GSTREAMER) from error
