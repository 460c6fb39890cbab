"""One turn's speech, queued for the speaker."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass

import numpy as np

from rocky_audio.pcm import Samples


@dataclass(frozen=True)
class Chunk:
    """See rocky_interfaces/SpeechChunk."""

    turn_id: int
    clause: int
    clause_samples: int
    samples: Samples
    last: bool = False


class VoiceBus:
    def __init__(self) -> None:
        self._chunks: deque[Chunk] = deque()
        self._offset = 0  # into the first chunk
        self._played = 0  # of the current clause
        self._complete = False
        self.clause = 0
        self.fraction = 0.0

    @property
    def has_audio(self) -> bool:
        return bool(self._chunks)

    @property
    def finished(self) -> bool:
        return self._complete and not self._chunks

    @property
    def speaking(self) -> bool:
        """True also in a gap between clauses, when more is on its way."""
        return self.has_audio or (self.fraction > 0 and not self._complete)

    def add(self, chunk: Chunk) -> None:
        if len(chunk.samples):
            self._chunks.append(chunk)
        self._complete |= chunk.last

    def take(self, count: int) -> Samples:
        """The next `count` samples, padded with silence."""
        taken = np.zeros(count, np.float32)
        filled = 0
        while self._chunks and filled < count:
            chunk = self._chunks[0]
            piece = chunk.samples[self._offset : self._offset + count - filled]
            taken[filled : filled + len(piece)] = piece
            filled += len(piece)
            self._offset += len(piece)
            self._played = len(piece) + (self._played if chunk.clause == self.clause else 0)
            self.clause = chunk.clause
            self.fraction = self._played / max(chunk.clause_samples, self._played)
            if self._offset == len(chunk.samples):
                self._chunks.popleft()
                self._offset = 0
        return taken
