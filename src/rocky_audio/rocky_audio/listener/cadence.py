"""A voice sinks and fades at the end of a sentence, and does neither before a pause inside one."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rocky_audio import pcm
from rocky_audio.pcm import Samples

_WINDOW, _STEP = 512, pcm.RATE // 100  # samples
_HEARD = 4 * pcm.RATE  # samples that show how this voice usually sounds
_PERIODS = slice(pcm.RATE // 400, pcm.RATE // 60)  # samples; a pitch from 60 to 400 Hz
_AUDIBLE = 0.06  # of the loudest window
_PERIODIC = 0.4  # autocorrelation, above which a window has a pitch
_FADES_OVER, _SINKS_OVER = 25, 10  # windows


@dataclass(frozen=True)
class Cadence:
    fade: float  # dB by which the last quarter second is below the loud part of the speech
    fall: float  # semitones by which the last vowel is below the usual pitch


def cadence(samples: Samples) -> Cadence:
    padded = np.pad(samples[-_HEARD:], (0, _WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_STEP]
    levels = windows.std(axis=1) + 1e-5
    audible = np.flatnonzero(levels > _AUDIBLE * levels.max())
    decibels = 20 * np.log10(levels)
    fade = np.percentile(decibels[audible], 75) - decibels[: audible[-1] + 1][-_FADES_OVER:].mean()
    return Cadence(float(fade), _fall(windows[audible]))


def _fall(windows: Samples) -> float:
    spectra = np.fft.rfft(windows - windows.mean(axis=1, keepdims=True), 2 * _WINDOW)
    likeness = np.fft.irfft(np.abs(spectra) ** 2)
    periodic = likeness[:, _PERIODS].max(axis=1) > _PERIODIC * likeness[:, 0]
    periods = _PERIODS.start + likeness[periodic, _PERIODS].argmax(axis=1)
    if len(periods) < _SINKS_OVER:
        return 0.0
    return float(12 * np.log2(np.median(periods[-_SINKS_OVER:]) / np.median(periods)))
