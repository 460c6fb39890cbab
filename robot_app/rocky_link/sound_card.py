"""The robot's microphone and speaker, on the computer that they are plugged into.

The SDK finds the card and equalises the speaker. Its own pipeline is not used: that one buffers a
quarter of a second, and can neither flush the speaker nor stop the microphone alone.
"""

from __future__ import annotations

import logging
import platform
import time
from collections.abc import Callable
from typing import Any

from reachy_mini.media.audio_base import make_speaker_eq
from reachy_mini.media.audio_utils import has_reachymini_asoundrc
from reachy_mini.media.device_detection import get_audio_device

from rocky_link import LinkError
from rocky_link.gstreamer import Gst, build, check
from rocky_link.messages import FRAME, RATE

_DEAF_AFTER = 5.0  # s without a sample
_FORMAT = f"audio/x-raw,format=S16LE,layout=interleaved,rate={RATE}"
#: The source, the sink, and their property that names a device.
_ELEMENTS = {
    "Windows": ("wasapi2src", "wasapi2sink", "device"),
    "Darwin": ("osxaudiosrc", "osxaudiosink", "unique-id"),
    "Linux": ("pulsesrc", "pulsesink", "device"),
}


class SoundCard:
    """Plays from construction until `close`. The card's threads call `capture` and `render`.

    Both deal in one frame of 16-bit samples. The card's own clock paces `render`.
    """

    def __init__(self, capture: Callable[[bytes], None], render: Callable[[], bytes]) -> None:
        self._capture, self._render = capture, render
        self._captured = b""
        self._rendered = 0
        self._last_heard: float | None = None  # None while the microphone is off
        self._crash: Exception | None = None
        source, sink = _devices()
        self._microphone = build(
            f"{source} latency-time=20000 ! audioconvert ! audioresample ! {_FORMAT},channels=2 "
            "! appsink name=app sync=false emit-signals=true"
        )
        self._speaker = build(
            f"appsrc name=app format=time caps={_FORMAT},channels=1 ! audioconvert name=plain "
            f"audioconvert name=equalised ! audioresample "
            f"! {sink} sync=false buffer-time=60000 latency-time=20000"
        )
        before, after = map(self._speaker.get_by_name, ("plain", "equalised"))
        if equaliser := make_speaker_eq(logging.getLogger(__name__)):
            self._speaker.add(equaliser)
            before.link(equaliser)
        (equaliser or before).link(after)
        self._handlers = [
            self._handle(self._microphone, "new-sample", self._on_sample),
            self._handle(self._speaker, "need-data", self._on_room),
        ]
        self._speaker.set_state(Gst.State.PLAYING)

    def supervise(self, *, listening: bool) -> None:
        """Switch the microphone on or off, and raise if the card has failed. Call it often."""
        if self._crash:
            raise self._crash
        check(self._speaker, "speaker")
        check(self._microphone, "microphone")
        if listening != (self._last_heard is not None):
            self._microphone.set_state(Gst.State.PLAYING if listening else Gst.State.NULL)
            self._last_heard = time.monotonic() if listening else None
        elif self._last_heard and time.monotonic() - self._last_heard > _DEAF_AFTER:
            raise LinkError("the robot's microphone has stopped sending: is it still connected?")

    def close(self) -> None:
        self._microphone.set_state(Gst.State.NULL)
        self._speaker.set_state(Gst.State.NULL)
        for element, handler in self._handlers:  # or each would keep the other alive
            element.disconnect(handler)

    def _handle(self, pipeline: Any, signal: str, work: Callable[[Any], None]) -> tuple[Any, int]:
        def guarded(element: Any, *_: object) -> Any:
            try:
                work(element)
            except Exception as error:  # noqa: BLE001 - GStreamer would only print it
                self._crash = error
            return Gst.FlowReturn.OK

        element = pipeline.get_by_name("app")
        return element, element.connect(signal, guarded)

    def _on_sample(self, sink: Any) -> None:
        if (sample := sink.pull_sample()) is None:
            return
        self._last_heard = time.monotonic()
        buffer = sample.get_buffer()
        stereo = memoryview(buffer.extract_dup(0, buffer.get_size())).cast("h")
        self._captured += stereo[::2].tobytes()
        while len(self._captured) >= 2 * FRAME:
            frame, self._captured = self._captured[: 2 * FRAME], self._captured[2 * FRAME :]
            self._capture(frame)

    def _on_room(self, source: Any) -> None:
        buffer = Gst.Buffer.new_wrapped(self._render())
        buffer.pts = self._rendered * FRAME * Gst.SECOND // RATE  # the equaliser needs one
        self._rendered += 1
        source.push_buffer(buffer)


def _devices() -> tuple[str, str]:
    if has_reachymini_asoundrc():
        return "alsasrc device=reachymini_audio_src", "alsasink device=reachymini_audio_sink"
    microphone, speaker = get_audio_device("Source"), get_audio_device("Sink")
    if not (microphone and speaker):  # the SDK would take this computer's own instead
        raise LinkError("there is no sound card named Reachy Mini Audio: is the robot plugged in?")
    source, sink, name = _ELEMENTS[platform.system()]
    return f'{source} {name}="{microphone}"', f'{sink} {name}="{speaker}"'
