"""Moves a replay through a bag's time, in step with the graph as well as with the clock.

A replay is never as fast as its recording. So before each thing that the person says or asks, the
bag's time waits for the conversation to come as far as it had then, or skips ahead if it is there.
"""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from rocky_bags.timeline import Progress

SPEECH_LEAD = 0.5  # s by which speech may begin before it is detected
_PATIENCE = 120.0  # s of waiting for a graph that is busy,
_PATIENCE_AT_REST = 5.0  # and for one that is not going to do more


@dataclass(frozen=True)
class Prompt:
    """A stretch of speech from when it was detected, or a request, which takes no time."""

    began: float
    ended: float
    spoken: bool


@dataclass(frozen=True)
class Gate:
    after: float  # the end of the prompt before; nothing up to here may be held up or skipped
    at: float  # where the recording reached `progress`, if that was later
    progress: Progress
    opens: float  # when the next prompt may begin


def gates_for(prompts: Sequence[Prompt], course: Sequence[tuple[float, Progress]]) -> list[Gate]:
    """`course` is every change of progress, from a first entry before all else."""

    def before(time: float) -> tuple[float, Progress]:
        return course[bisect_left(course, time, key=lambda change: change[0]) - 1]

    gates, after = [], -math.inf
    for prompt in prompts:
        opens = prompt.began - SPEECH_LEAD * prompt.spoken
        reached, progress = before(prompt.began)
        if not progress.at_rest:  # if he had finished by then, this must not become an interruption
            reached, progress = before(opens)
        if opens > after:
            gates.append(Gate(after, min(max(reached, after), opens), progress, opens))
        after = max(after, prompt.ended)
    return gates


class Pacer:
    def __init__(self, gates: Sequence[Gate], start: float) -> None:
        #: In the bag's time. Every input before it is due.
        self.position = start
        #: Inputs from the first of these times to the second were skipped over.
        self.skipped = (-math.inf, start)
        self._openings = [-math.inf, *(gate.opens for gate in gates[:-1])]  # the last is the end
        self._gates = deque(gates)
        self._waited = self._waited_at_rest = 0.0

    @property
    def prompted(self) -> float:
        """Where the latest prompt begins."""
        return self._openings[bisect_left(self._openings, self.position) - 1]

    def advance(self, elapsed: float, progress: Progress) -> None:
        """The caller sends what is due after each call, so one prompt never overtakes another."""
        sent_until, self.position = self.position, self.position + elapsed
        if self._gates and sent_until > self._gates[0].after:
            if not self._may_pass(gate := self._gates[0], elapsed, progress):
                self.position = max(sent_until, min(self.position, gate.at))
                return
            if self.position < gate.at:
                self.skipped, self.position = (self.position, gate.at), gate.at
            self._gates.popleft()
            self._waited = self._waited_at_rest = 0.0
        if self._gates:
            gate = self._gates[0]
            furthest = max(gate.at, math.nextafter(gate.after, math.inf), sent_until)
            self.position = min(self.position, furthest)

    def _may_pass(self, gate: Gate, elapsed: float, progress: Progress) -> bool:
        if self.position > gate.at:
            self._waited += elapsed
            self._waited_at_rest = self._waited_at_rest + elapsed if progress.at_rest else 0.0
        given_up = self._waited > _PATIENCE or self._waited_at_rest > _PATIENCE_AT_REST
        return progress.has_reached(gate.progress) or given_up
