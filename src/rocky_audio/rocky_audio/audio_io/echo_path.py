"""Notices that none of Rocky's sound comes back, as with headphones or a browser's own canceller.

An echo canceller with nothing to cancel still suppresses a person who speaks over him now and then.
"""

from __future__ import annotations

from rocky_audio import pcm
from rocky_audio.pcm import Samples

_LOUD = 0.02  # RMS at the speaker
_QUIET = 0.003  # RMS at the microphone
_PROOF = 0.8  # s of loud speaker and quiet microphone; longer than any echo takes to return
_DISPROOF = 0.3  # s of both loud; a person who interrupts has silenced him sooner


class EchoPath:
    def __init__(self) -> None:
        self._speaker_is_loud = False
        self._quiet_for = self._loud_for = 0.0

    @property
    def is_absent(self) -> bool:
        return self._quiet_for >= _PROOF

    def played(self, frame: Samples) -> None:
        self._speaker_is_loud = pcm.level(frame) > _LOUD

    def heard(self, samples: Samples) -> None:
        if not self._speaker_is_loud:
            return
        seconds = min(len(samples) / pcm.RATE, 0.1)
        if pcm.level(samples) < _QUIET:
            self._quiet_for += seconds
            self._loud_for = max(0.0, self._loud_for - seconds / 2)
        else:
            self._loud_for += seconds
            if self._loud_for > _DISPROOF:
                self._quiet_for = self._loud_for = 0.0
