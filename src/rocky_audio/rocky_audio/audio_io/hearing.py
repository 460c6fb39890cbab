"""The path from captured audio to speech frames."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

import numpy as np

from rocky_audio import pcm
from rocky_audio.audio_io.echo_path import EchoPath
from rocky_audio.audio_io.voice_gate import VoiceGate
from rocky_audio.pcm import Samples
from rocky_audio.speech_frame import SpeechFrame

_ECHO_TAIL = 0.25  # s for which the room still rings after his last sample
_LATE = 0.25  # s by which a chunk may be late before the stream counts as stopped


class Canceller(Protocol):
    def played(self, frame: Samples) -> None: ...

    def clean(self, samples: Samples) -> Samples: ...


class Hearing:
    def __init__(
        self, gate: VoiceGate, canceller: Canceller | None, clock: Callable[[], float]
    ) -> None:
        #: Whether he listens while he speaks.
        self.barge_in = False
        self._gate = gate
        self._canceller = canceller
        self._path = EchoPath()
        self._clock = clock
        self._voice_until = self._sound_until = float("-inf")
        self._next_due = 0.0

    def played(self, frame: Samples, *, speaking: bool) -> None:
        if self._canceller:
            self._canceller.played(frame)
            self._path.played(frame)
        if speaking:
            self._voice_until = self._clock() + _ECHO_TAIL
        if speaking or frame.any():
            self._sound_until = self._clock() + _ECHO_TAIL

    def settle(self, burst: int) -> None:
        self._gate.settled_burst = burst

    def hear(self, samples: Samples) -> tuple[Samples, list[SpeechFrame]]:
        """The audio without its echo, and the speech in it."""
        self._next_due = self._clock() + len(samples) / pcm.RATE + _LATE
        # The canceller hears everything, so that it is ready if an echo appears.
        cancelled = self._canceller.clean(samples) if self._canceller else samples
        echoes = self._path.has_echo(samples)
        clean = cancelled if echoes else samples
        sounding = self._clock() < self._sound_until
        # The detector takes some chords for a voice. But the one that acknowledges a person must
        # not deafen him to the rest of their sentence.
        deaf = self._clock() < self._voice_until or (sounding and not self._gate.is_open)
        residue = echoes and sounding and not self._gate.is_open and self._path.is_residue(clean)
        heard = np.zeros_like(clean) if residue or (deaf and not self.barge_in) else clean
        return clean, self._gate.hear(heard, rocky_speaking=sounding)

    def fill_gap(self) -> list[SpeechFrame]:
        """A stream that stops counts as silence, so that its last words are still answered."""
        now = self._clock()
        if not self._gate.is_open or now < self._next_due:
            return []
        gap, self._next_due = min(now - self._next_due, 1.0), now
        return self._gate.hear(pcm.silence(gap), rocky_speaking=False)
