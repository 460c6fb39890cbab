"""Notices that none of Rocky's sound comes back, as with headphones or a browser's own canceller.

An echo canceller with nothing to cancel still suppresses a person who speaks over him now and then.
"""

from __future__ import annotations

from rocky_audio import pcm
from rocky_audio.pcm import Samples

_LOUD = 0.02  # RMS at the speaker
_QUIET = 0.003  # RMS at the microphone
_SOUND = 0.1  # s of loud speaker that test the room; the acknowledging chord is enough
_PROOF = 0.8  # s of quiet microphone from its beginning; longer than any echo takes to return
_DISPROOF = 0.3  # s of both loud; a person who interrupts has silenced him sooner


class EchoPath:
    def __init__(self) -> None:
        self.is_absent = False
        self._speaker_is_loud = False
        self._sounded_for = self._quiet_for = self._loud_for = 0.0

    def played(self, frame: Samples) -> None:
        self._speaker_is_loud = pcm.level(frame) > _LOUD

    def heard(self, samples: Samples) -> None:
        seconds = min(len(samples) / pcm.RATE, 0.1)
        sounding = seconds if self._speaker_is_loud else 0.0
        if pcm.level(samples) < _QUIET:
            self._sounded_for += sounding
            self._quiet_for += seconds if self._sounded_for else 0.0
            self._loud_for = max(0.0, self._loud_for - sounding / 2)
            if not self.is_absent and self._sounded_for >= _SOUND and self._quiet_for >= _PROOF:
                self.is_absent, self._loud_for = True, 0.0
        else:
            self._sounded_for = self._quiet_for = 0.0
            self._loud_for += sounding
            self.is_absent &= self._loud_for <= _DISPROOF
