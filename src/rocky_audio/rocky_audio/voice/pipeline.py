"""Makes each clause while the one before it plays, and drops the work of dead turns."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from rocky_audio import pcm
from rocky_audio.audio_io.voice_bus import Chunk
from rocky_audio.pcm import Samples
from rocky_audio.voice.spoken_form import spoken_form
from rocky_audio.voice.synthesiser import Synthesiser

CHUNK = pcm.RATE // 2  # samples; small messages are not fragmented, and so are not lost
_AUDIBLE = 0.01
_LEAD_IN = pcm.RATE // 200  # samples kept before the first audible one
_RING_OUT = pcm.RATE // 25  # and after the last
# Seconds of silence after a clause, by its last character. Synthesisers leave an uneven amount.
_PAUSES = {".": 0.16, "!": 0.16, "?": 0.16, ",": 0.06, ";": 0.1, ":": 0.1}


@dataclass(frozen=True)
class Clause:
    """See rocky_interfaces/Clause."""

    turn_id: int
    index: int
    text: str
    last: bool = False


class Pipeline:
    def __init__(self, synthesiser: Synthesiser, is_dead: Callable[[int], bool]) -> None:
        self.synthesiser = synthesiser
        self._is_dead = is_dead
        self._waiting: list[Clause] = []

    def speak(self, clause: Clause) -> Iterator[Chunk]:
        self._waiting = [each for each in self._waiting if each.turn_id == clause.turn_id]
        fewest = self.synthesiser.fewest_words
        # Where a clause can be too short to stand alone, each waits to see if the next one is.
        if clause.last or (_words([clause]) >= fewest and _words(self._waiting) >= fewest):
            yield from self._make()
        if clause.last:
            yield Chunk(clause.turn_id, clause.index, 0, pcm.silence(0), last=True)
        else:
            self._waiting.append(clause)
            if fewest == 1:
                yield from self._make()

    def _make(self) -> Iterator[Chunk]:
        clauses, self._waiting = self._waiting, []
        if not clauses or (unwanted := partial(self._is_dead, clauses[0].turn_id))():
            return
        text = " ".join(clause.text for clause in clauses)
        pause = pcm.silence(_PAUSES.get(text[-1:], 0.0))
        sound = self.synthesiser.speak(spoken_form(text), unwanted)
        samples = np.concatenate([trim(sound), pause])
        if unwanted():
            return
        # Joined clauses share the sound by their lengths, so that playback still counts in clauses.
        ends = np.cumsum([len(clause.text) + 1 for clause in clauses])
        shares = np.split(samples, ends[:-1] * len(samples) // ends[-1])
        for clause, share in zip(clauses, shares, strict=True):
            for start in range(0, len(share), CHUNK):
                yield Chunk(clause.turn_id, clause.index, len(share), share[start:][:CHUNK])


def _words(clauses: list[Clause]) -> int:
    return sum(len(clause.text.split()) for clause in clauses)


def trim(samples: Samples) -> Samples:
    """Without the silence at either end."""
    audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
    if not len(audible):
        return samples[:0]
    return samples[max(0, audible[0] - _LEAD_IN) : audible[-1] + _RING_OUT]
