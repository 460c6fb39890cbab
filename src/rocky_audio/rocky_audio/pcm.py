"""The audio format inside the graph: mono, 16 kHz, float32 in code and 16-bit on the wire."""

from __future__ import annotations

import array
import shlex
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from rocky_common.errors import RockyError

RATE = 16_000
MAX_FILE_SECONDS = 600

Samples = NDArray[np.float32]


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def level(samples: Samples) -> float:
    """RMS, as a fraction of full scale."""
    return float(np.sqrt(np.dot(samples, samples) / max(len(samples), 1)))


def decode(data: bytes | array.array[int]) -> Samples:
    return np.frombuffer(data, "<i2").astype(np.float32) / np.float32(32768)


def encode(samples: Samples) -> bytes:
    return np.clip(np.rint(samples * 32768), -32768, 32767).astype("<i2").tobytes()


def resample(samples: Samples, rate: int) -> Samples:
    resampled: Samples = soxr.resample(samples, rate, RATE)
    return resampled


def read_file(path: Path) -> Samples:
    """A sound file of any rate, depth and number of channels."""
    import soundfile

    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw) as file:
            if file.frames > MAX_FILE_SECONDS * file.samplerate:
                raise RockyError(f"{path} is longer than the limit of {MAX_FILE_SECONDS} s")
            channels = file.read(dtype="float32", always_2d=True)
            return resample(np.nan_to_num(channels).mean(axis=1), file.samplerate)
    except OSError as error:
        raise RockyError(f"{path}: {error.strerror}") from error
    except soundfile.LibsndfileError as error:
        raise RockyError(
            f"{path} is not a sound file in WAV, FLAC, Ogg or MP3: {error.error_string}"
            f" To convert one, run `ffmpeg -i {shlex.quote(str(path))} speech.wav`"
        ) from error


class Reframer:
    """Cuts a stream that arrives in chunks of any length into frames of one length."""

    def __init__(self, length: int) -> None:
        self._length = length
        self._rest = silence(0)

    def push(self, samples: Samples) -> list[Samples]:
        joined = np.concatenate([self._rest, samples])
        whole = len(joined) - len(joined) % self._length
        self._rest = joined[whole:]
        return list(joined[:whole].reshape(-1, self._length))
