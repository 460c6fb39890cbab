"""Decides whether the microphone hears Rocky's own sound, by correlating it with what he played.

WebRTC's canceller assumes a loud echo until it has learned otherwise, which takes seconds, and
meanwhile suppresses whoever speaks over him. With headphones or a browser's own canceller there is
no echo at all. So its output is used only where there is evidence of one.
"""

from __future__ import annotations

import numpy as np

from rocky_audio import pcm
from rocky_audio.pcm import Samples

_HISTORY = 2**14  # samples played: 1 s, which is longer than any echo takes to return
_WINDOW = 2**11  # samples heard: 128 ms
_BLOCK = 2**7  # samples
_LOUD = 0.02  # RMS at the speaker
_QUIET = 0.0003  # RMS at the microphone
_ALIKE = 0.22  # correlation above which a window is taken for an echo
_DRIFT = 2  # samples by which the delay of one echo may vary
_DISPROOF = 2.0  # s of loud speaker with no likeness, as when headphones are plugged in
_RESIDUE = 0.2  # of the microphone's level; the canceller leaves less than this of an echo


class EchoPath:
    def __init__(self) -> None:
        self._played = np.zeros(_HISTORY, np.float32)
        self._heard = np.zeros(_WINDOW, np.float32)
        self._lead = 0  # samples played, less samples heard
        self._delay = 0  # of the latest likeness, in samples, from an arbitrary zero
        self._same_delay_for = 0  # samples
        self._unlike_for = _DISPROOF

    def played(self, frame: Samples) -> None:
        self._played = np.concatenate([self._played, frame])[-_HISTORY:]
        self._lead += len(frame)

    def has_echo(self, samples: Samples) -> bool:
        """Whether the next samples from the microphone need the canceller."""
        self._heard = np.concatenate([self._heard, samples])[-_WINDOW:]
        self._lead -= len(samples)
        played, lead, fresh = self._played, self._lead, min(len(samples), _WINDOW)
        audible = played.any() and pcm.level(self._heard) > _QUIET
        likeness, offset = _best_match(self._heard, played) if audible else (0.0, 0)
        if likeness < _ALIKE:
            self._unlike_for += fresh / pcm.RATE * (pcm.level(played[-_WINDOW:]) > _LOUD)
            return self._unlike_for < _DISPROOF
        # A person's voice matches now and then by chance, but not at one delay for a whole window.
        same = abs(lead + offset - self._delay) <= _DRIFT
        self._delay = lead + offset
        self._same_delay_for = self._same_delay_for + fresh if same else 0
        if self._same_delay_for > _WINDOW:
            self._unlike_for = 0.0
        return True

    def is_residue(self, cancelled: Samples) -> bool:
        """The VAD ignores loudness, and would take what is left of an echo for speech."""
        return pcm.level(cancelled) < _RESIDUE * pcm.level(self._heard)


def _best_match(heard: Samples, played: Samples) -> tuple[float, int]:
    """Their highest normalised correlation, and where in `played` it begins."""
    # Differences flatten the spectrum, without which any two vowels of one pitch are alike.
    short, long = np.diff(heard), np.diff(played)
    products = np.fft.irfft(np.fft.rfft(long, _HISTORY) * np.fft.rfft(short, _HISTORY).conj())
    energy = np.cumsum(long**2, dtype=np.float64)
    energies = energy[len(short) - 1 :] - np.append(0, energy[: -len(short)])
    scales = np.sqrt((energies + 1e-6) * (short @ short + 1e-9))
    likeness = np.abs(products[: len(scales)]) / scales
    # A sound that fills only part of the window matches more easily by chance.
    powers = np.append(short, 0).reshape(-1, _BLOCK).var(axis=1) + 1e-12
    filled = powers.mean() ** 2 / np.mean(powers**2)
    return float(likeness.max() * np.sqrt(filled)), int(likeness.argmax())
