"""Cuts the talk in a room into stretches that are likely to be one voice each.

A stretch ends at a pause. A person who speaks over a television makes none, so it also ends where
a much louder voice comes in, and where that voice has gone again.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rocky_audio import pcm
from rocky_audio.audio_io.voice_detector import WINDOW
from rocky_audio.pcm import Samples
from rocky_audio.speech_frame import SpeechFrame

_STEP = WINDOW / pcm.RATE
# In windows of 32 ms:
_PAUSE = 10
_SHORT_PAUSE, _LONG, _LONGEST = 2, 220, 400  # a long stretch ends at a short pause
_LEAD, _TAIL = 6, 8  # kept before and after the loud part, for its soft sounds
_SYLLABLE = 6  # over which loudness is averaged
_OTHER_VOICE = 14  # of quieter speech, from which it is more than a soft word
_GONE = 24  # without the loud voice, after which it has finished
_CLICK = 2
# In dB:
_CONTRAST = 9.0  # below the loudest syllable, where another voice is taken to begin
STANDS_OUT = 5.0  # above the talk in the background
_CLEAR_OF = 3.5  # above that talk, where a sound is no longer part of it


@dataclass(frozen=True, eq=False)
class Stretch:
    samples: Samples
    burst: int  # the last that it covers
    began: float  # its first and last voiced sound, on the injected clock
    ended: float
    cut_at: float  # when it was known to have ended
    loudness: float  # dB of its loudest syllable
    over_rocky: bool
    parted: bool = False  # it was told from another voice by its loudness


@dataclass(frozen=True, eq=False)
class _Window:
    samples: Samples
    power: float
    at: float
    frame: SpeechFrame
    voiced: bool


class Stretches:
    def __init__(self) -> None:
        self._windows: list[_Window] = []
        self._parted = False

    @property
    def began(self) -> float | None:
        """When the stretch in progress did, if there is one."""
        return next((each.at for each in self._windows if each.voiced), None)

    @property
    def loudness(self) -> float:
        return float(_envelope(self._windows).max()) if self._windows else -np.inf

    def clear(self) -> None:
        self._windows, self._parted = [], False

    def hear(self, frame: SpeechFrame, now: float, background: float | None) -> Stretch | None:
        """The stretch that this frame completes. `background` is the loudness of other talk."""
        pieces = np.array_split(frame.samples, max(1, len(frame.samples) // WINDOW))
        for left, piece in zip(range(len(pieces) - 1, -1, -1), pieces, strict=True):
            voiced = not (left or frame.silence)  # what comes before the last is pre-roll
            self._windows.append(
                _Window(piece, pcm.level(piece) ** 2, now - left * _STEP, frame, voiced)
            )
        if self.began is None:
            del self._windows[:-_PAUSE]
            return None
        count = len(self._windows)
        pause = _SHORT_PAUSE if count > _LONG else _PAUSE
        paused = frame.silence > (pause - 0.5) * _STEP or count > _LONGEST
        if cut := self._change_of_voice(background):
            return self._take(cut, parted=True)
        return self._take(count, parted=False) if paused else None

    def _change_of_voice(self, background: float | None) -> int:
        """Where a louder voice has come in or gone, or else 0."""
        voiced = np.array([each.voiced for each in self._windows])
        envelope = _envelope(self._windows)
        least, enough = envelope.max() - _CONTRAST, _OTHER_VOICE
        if background is not None and envelope.max() > background + STANDS_OUT:
            least, enough = background + _CLEAR_OF, _OTHER_VOICE // 3
        loud = np.flatnonzero(envelope >= least)
        start, end = max(0, loud[0] - _LEAD), loud[-1] + _TAIL
        if voiced[:start].sum() >= enough:
            return int(start)
        return int(end) if len(voiced) - loud[-1] > _GONE and voiced[end:].sum() >= enough else 0

    def _take(self, count: int, *, parted: bool) -> Stretch | None:
        now = self._windows[-1].at
        taken, self._windows = self._windows[:count], self._windows[count:]
        was_parted, self._parted = self._parted, parted
        voiced = [each for each in taken if each.voiced]
        if len(voiced) < _CLICK:
            return None
        return Stretch(
            np.concatenate([each.samples for each in taken]),
            voiced[-1].frame.burst,
            voiced[0].at,
            voiced[-1].at,
            now,
            float(_envelope(taken).max()),
            voiced[0].frame.over_rocky,
            parted or was_parted,
        )


def _envelope(windows: list[_Window]) -> NDArray[np.float64]:
    """The loudness round each window, in dB."""
    powers = np.convolve([each.power for each in windows], np.ones(_SYLLABLE) / _SYLLABLE)
    return 10 * np.log10(powers[_SYLLABLE // 2 :][: len(windows)] + 1e-10)
