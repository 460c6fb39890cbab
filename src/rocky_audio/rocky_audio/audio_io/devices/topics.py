"""No device: the microphone is a topic, and the mix goes out on the speaker topics alone."""

from __future__ import annotations

import threading
from collections.abc import Callable

import numpy as np
import soxr

from rocky_audio import pcm
from rocky_audio.audio_io.devices import pace
from rocky_audio.pcm import Samples
from rocky_common.errors import RockyError, unknown

_FORMATS = {"S16LE": ("<i2", 2**15), "S32LE": ("<i4", 2**31), "F32LE": ("<f4", 1)}


class StreamDecoder:
    """Raw audio in chunks of any length, even ones that split a sample, as the graph's format."""

    def __init__(
        self, rate: int = pcm.RATE, channels: int = 1, sample_format: str = "S16LE"
    ) -> None:
        if sample_format not in _FORMATS:
            raise unknown("sample format", sample_format, _FORMATS)
        if not (8_000 <= rate <= 384_000 and channels >= 1):
            raise RockyError(f"cannot use audio of {channels} channels at {rate} Hz")
        self.format = (rate, channels, sample_format)
        self._type, self._full_scale = _FORMATS[sample_format]
        self._channels = channels
        self._resampler = None if rate == pcm.RATE else soxr.ResampleStream(rate, pcm.RATE, 1)
        self._rest = b""

    def decode(self, chunk: bytes) -> Samples:
        data = self._rest + chunk
        whole = len(data) - len(data) % (np.dtype(self._type).itemsize * self._channels)
        self._rest = data[whole:]
        frames = np.frombuffer(data[:whole], self._type).reshape(-1, self._channels)
        mono: Samples = np.nan_to_num(frames.mean(axis=1, dtype=np.float32) / self._full_scale)
        mono = mono.clip(-1, 1)
        return self._resampler.resample_chunk(mono) if self._resampler else mono


class DescribedStream:
    """A stream whose format may be announced again at any time."""

    def __init__(self) -> None:
        self._decoder: StreamDecoder | None = StreamDecoder()

    def describe(self, coding: str, rate: int, channels: int, sample_format: str) -> None:
        """A format that is of no use raises, and nothing is decoded until there is another."""
        described = (rate, channels, sample_format or "S16LE")
        try:
            if coding not in ("", "wave"):
                raise RockyError(f"audio must be raw (wave), not {coding}")
            if self._decoder is None or described != self._decoder.format:
                self._decoder = StreamDecoder(*described)
        except RockyError:
            self._decoder = None
            raise

    def decode(self, chunk: bytes) -> Samples | None:
        decoder = self._decoder  # another thread may change it
        return decoder.decode(chunk) if decoder else None


class TopicsDevice:
    latency = 0.0
    cancels_echo = False

    def run(
        self,
        capture: Callable[[Samples], None],
        render: Callable[[], Samples],
        stopping: threading.Event,
    ) -> None:
        pace(render, stopping)

    def flush(self) -> None:
        """Each frame has been published already."""

    def set_muted(self, muted: bool) -> None:
        """The node drops what arrives; the publisher reads the state from /diagnostics."""

    def direction(self) -> None:
        """With this backend the direction is an input, which motion reads for itself."""
