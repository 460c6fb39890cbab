"""Lets microphone audio through only around speech."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

import numpy as np

from rocky_audio import pcm
from rocky_audio.audio_io.voice_detector import WINDOW
from rocky_audio.pcm import Samples
from rocky_audio.speech_frame import ACTIVE_FOR, LONGEST_PAUSE, PAUSE, SpeechFrame

_STEP = WINDOW / pcm.RATE
_PRE_ROLL = 0.32  # s kept from before the detector notices, so that no first sound is lost
_HYSTERESIS = 0.15
# The detector stays high for a while after the last word. Sound this far below the loudest recent
# window (28 dB) is silence whatever it says.
_QUIET = 0.04
_PEAK_DECAY = 0.5**_STEP  # halves each second


class VoiceGate:
    def __init__(self, detect: Callable[[Samples], float], threshold: float, burst: int) -> None:
        #: The latest that has been dealt with. Nobody needs the silence that follows it.
        self.settled_burst: int | None = None
        self._detect = detect
        self._threshold = threshold
        self._burst = burst
        self._windows = pcm.Reframer(WINDOW)
        self._pre_roll: deque[Samples] = deque(maxlen=round(_PRE_ROLL / _STEP))
        self._silent_windows: int | None = None  # None while the gate is shut
        self._peak = 0.0
        self._over_rocky = False

    @property
    def is_open(self) -> bool:
        return self._silent_windows is not None

    def hear(self, samples: Samples, *, rocky_speaking: bool) -> list[SpeechFrame]:
        frames = (self._step(window, rocky_speaking) for window in self._windows.push(samples))
        return [frame for frame in frames if frame]

    def _step(self, window: Samples, rocky_speaking: bool) -> SpeechFrame | None:
        paused = self._silent_windows is None or self._silent_windows * _STEP >= PAUSE
        level = pcm.level(window)
        self._peak = max(level, self._peak * _PEAK_DECAY) if self.is_open else level
        needed = self._threshold if paused else self._threshold - _HYSTERESIS
        if self._detect(window) >= needed and level > self._peak * _QUIET:
            if paused:
                self._burst += 1
                self._over_rocky = rocky_speaking
            self._silent_windows = 0
        elif self._silent_windows is None:
            self._pre_roll.append(window)
            return None
        else:
            self._silent_windows += 1

        silence = self._silent_windows * _STEP
        last = silence >= LONGEST_PAUSE
        if last:
            self._silent_windows = None
        elif self._burst == self.settled_burst and silence >= ACTIVE_FOR + _STEP:
            self._pre_roll.append(window)
            return None
        samples = np.concatenate([*self._pre_roll, window])
        self._pre_roll.clear()
        return SpeechFrame(self._burst, samples, silence, self._over_rocky, last)
