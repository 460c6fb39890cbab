"""Makes each clause while the one before it plays, and drops the work of dead turns."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from rocky_audio import pcm
from rocky_audio.audio_io.voice_bus import Chunk
from rocky_audio.pcm import Samples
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
        self._waiting: Clause | None = None

    def speak(self, clause: Clause) -> Iterator[Chunk]:
        if self._waiting and self._waiting.turn_id == clause.turn_id:
            clause = replace(clause, text=f"{self._waiting.text} {clause.text}".strip())
        self._waiting = None
        if self._is_dead(clause.turn_id):
            return
        if not clause.last and len(clause.text.split()) < self.synthesiser.fewest_words:
            self._waiting = clause
            return
        if clause.text:
            pause = pcm.silence(_PAUSES.get(clause.text[-1], 0.0))
            samples = np.concatenate([trim(self.synthesiser.speak(clause.text)), pause])
            if self._is_dead(clause.turn_id):
                return
            for start in range(0, len(samples), CHUNK):
                yield Chunk(clause.turn_id, clause.index, len(samples), samples[start:][:CHUNK])
        if clause.last:
            yield Chunk(clause.turn_id, clause.index, 0, pcm.silence(0), last=True)


def trim(samples: Samples) -> Samples:
    """Without the silence at either end."""
    audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
    if not len(audible):
        return samples[:0]
    return samples[max(0, audible[0] - _LEAD_IN) : audible[-1] + _RING_OUT]
