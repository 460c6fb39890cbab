"""What the voice encoder hears: the mel spectrogram of speech, without its silences."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from rocky_people.weights import Floats

RATE = 16_000
FRAMES_A_SECOND = 100
_LENGTH = 400  # samples in a frame
_BANDS = 40
_SILENT = 10 ** (-25 / 10)  # of the power of the loudest speech so far
_INAUDIBLE = 10 ** (-75 / 10)  # of full scale
_MARGIN = 5  # frames that are kept on each side of speech


def _mel_filters() -> Floats:
    """Slaney's, as in librosa, with which the encoder was trained."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_LENGTH, 1 / RATE)
    triangles = sliding_window_view(edges, 3)
    filters = [np.interp(hertz, each, [0, 2 / (each[2] - each[0]), 0]) for each in triangles]
    return np.array(filters, np.float32).T


_FILTERS = _mel_filters()
_TAPER = np.hanning(_LENGTH + 1)[:-1].astype(np.float32)


def speech_frames(samples: Floats) -> tuple[Floats, Floats]:
    """The mel bands of each frame that has speech, and the mean square of its samples."""
    padded = np.pad(np.asarray(samples, np.float32), (0, max(0, _LENGTH - len(samples))))
    frames = sliding_window_view(padded, _LENGTH)[:: RATE // FRAMES_A_SECOND]
    power = np.einsum("ij,ij->i", frames, frames) / _LENGTH
    # Each frame is judged by what came before it, so that more audio seldom changes the start.
    first_second = int(np.argmax(power > power.max() / 100)) + FRAMES_A_SECOND
    loudest = np.maximum(np.maximum.accumulate(power), power[:first_second].max())
    is_speech = power > np.maximum(loudest * _SILENT, _INAUDIBLE)
    kept = np.convolve(is_speech, np.ones(2 * _MARGIN + 1))[_MARGIN:-_MARGIN] > 0
    spectra = np.abs(np.fft.rfft(frames[kept] * _TAPER)).astype(np.float32) ** 2
    return np.einsum("ij,jk->ik", spectra, _FILTERS), power[kept]
