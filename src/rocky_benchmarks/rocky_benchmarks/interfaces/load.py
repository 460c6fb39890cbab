"""What is in the memory and in each request, and the stopwatch."""

from __future__ import annotations

import itertools
import json
import math
import random
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from rocky_benchmarks import fact_sets
from rocky_common.moves import AXES, RATE
from rocky_testing.browser import memory_zip

Note = Callable[[str, float], None]
TIMES = 3


def median_time(call: Callable[[int], object], times: int = TIMES) -> float:
    """`call` is told which try it is."""
    spans = []
    for number in range(times):
        began = time.perf_counter()
        call(number)
        spans.append(time.perf_counter() - began)
    return statistics.median(spans)


@dataclass(frozen=True)
class Load:
    scale: int
    fact_count: int
    folder: Path

    def facts(self, count: int) -> list[str]:
        people = itertools.cycle(fact_sets.people().facts)
        return [f"{next(people)} (note {number})" for number in range(count)]

    def text(self, characters: int = 40) -> str:
        """Sentences, for so many characters at the small scale."""
        return ". ".join(fact_sets.people().facts[:100])[: characters * self.scale]

    def poses(self, seconds: int = 6) -> list[list[float]]:
        """A slow nod."""
        pitches = (0.2 * math.sin(step / RATE) for step in range(seconds * self.scale * RATE))
        return [[pitch if axis == 4 else 0.0 for axis in range(AXES)] for pitch in pitches]

    def views(self, count: int) -> list[list[float]]:
        chance = random.Random(0)
        return [[chance.gauss(0, 0.05) for _ in range(384)] for _ in range(count)]

    def export(self) -> Path:
        many, short = range(10 * self.scale), replace(self, scale=1).poses()
        file = self.folder / "load.zip"
        file.write_bytes(
            memory_zip(
                facts=[{"text": text} for text in self.facts(self.fact_count)],
                open_questions=[{"text": f"What is thing {number} for?"} for number in many],
                objects=[
                    {"name": f"thing {number}", "model": "none", "vectors": self.views(5)}
                    for number in many
                ],
                moves=[{"name": f"move_{number}", "poses": short} for number in many],
            )
        )
        return file

    def sdk_move(self) -> Path:
        swings = [pose[4] for pose in self.poses()]
        targets = [{"head": np.eye(4).tolist(), "antennas": [swing, swing]} for swing in swings]
        times = [step / RATE for step in range(len(swings))]
        file = self.folder / "swing.json"
        file.write_text(json.dumps({"time": times, "set_target_data": targets}))
        return file
