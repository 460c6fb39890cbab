"""One utterance and its answer, measured from the sound alone, in the same way for every agent."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from rocky_audio.pcm import RATE, Samples
from rocky_benchmarks.latency.clips import Clip

AUDIBLE = 0.01  # of full scale
BREATH = 0.7  # s that a person leaves after an answer
OPENING = 0.2  # s of an answer that are heard, when it is not heard to its end


@dataclass(frozen=True)
class Played:
    at: float  # when its first sample left the speaker, in seconds since the epoch
    samples: Samples

    def times_above(self, level: float) -> np.ndarray:
        return self.at + np.flatnonzero(np.abs(self.samples) > level) / RATE


def times_above(sound: list[Played], level: float = AUDIBLE) -> np.ndarray:
    return np.concatenate([[], *(piece.times_above(level) for piece in sound)])


@dataclass(frozen=True)
class Exchange:
    clip: Clip
    began: float  # when the clip did
    heard: list[str]  # the text of each turn that was answered
    transcribed: float  # when the last words were known
    voice: list[Played]
    mix: list[Played] = field(default_factory=list)
    stages: dict[str, float] = field(default_factory=dict)

    @property
    def ended(self) -> float:
        return self.began + self.clip.voiced[1]

    @property
    def response(self) -> float | None:
        """From the last voiced sample to the first audible one of the answer to those words."""
        return self._first(self.voice, max(self.ended, self.transcribed))

    @property
    def opened_without_model(self) -> bool:
        """He began with a remembered fact or a stock line, which does not count as a response."""
        return self.stages.get("first_token") == 0

    @property
    def acknowledgement(self) -> float | None:
        return self._first(self.mix, self.ended)

    @property
    def cut_off(self) -> bool:
        """The agent spoke before the person had finished."""
        times = times_above(self.voice)
        return bool(((times > self.began) & (times < self.ended)).any())

    @property
    def longest_gap(self) -> float:
        """The longest time inside the answer for which the speaker had nothing at all to play."""
        times = times_above(self.voice, 0.0)
        return float(np.diff(times[times > max(self.ended, self.transcribed)]).max(initial=0.0))

    def _first(self, sound: list[Played], after: float) -> float | None:
        times = times_above(sound)
        later = times[times > after]
        return float(later[0] - self.ended) if len(later) else None


class Agent(Protocol):
    def exchange(self, clip: Clip, *, to_the_end: bool = True) -> Exchange:
        """Say the clip, and wait for the whole answer or only for its beginning."""
