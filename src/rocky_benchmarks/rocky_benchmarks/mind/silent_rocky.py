"""A running graph with a temporary memory, which a benchmark types to."""

from __future__ import annotations

import contextlib
import json
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rocky_brain.memory.store import Memory
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.names import turn

_LONGEST_THOUGHT = 900.0  # s


@dataclass(frozen=True)
class Answer:
    text: str
    first_clause: float  # s from the typed words to the first that could be spoken


class SilentRocky:
    def __init__(self, client: Client, memory: Memory) -> None:
        self._client, self.memory = client, memory
        client.wait_until_ready(["conversation"])
        self.model = client.health["conversation"].values["model"]
        self._records = client.collect(turn.TURN_RECORD)

    def say(self, text: str) -> Answer:
        before = len(self._records)
        self._client.send(turn.CONVERSE, text=text, silent=True).result()
        [record] = self._client.wait(lambda: self._records[before:], "the turn's record")
        wait = record.timings.first_token + record.timings.first_clause
        return Answer(record.spoken or f"({record.error})", wait)

    def settle(self) -> float:
        """Wait until he has thought everything over. Returns the seconds that it took."""
        began = time.monotonic()
        while self.memory.unsettled():
            if time.monotonic() - began > _LONGEST_THOUGHT:
                raise RockyError("he never finished thinking over what he had heard")
            time.sleep(0.05)
        return time.monotonic() - began

    def new_visit(self) -> None:
        """Any erasure empties the visit's history, as a restart would, and is much quicker."""
        self.memory.forget_utterances([each.id for each in self.memory.utterances.pending()])

    def forget_facts_after(self, fact_id: int) -> None:
        self.new_visit()
        self.memory.forget_facts(x.id for x in self.memory.facts.all(past=True) if x.id > fact_id)


@contextlib.contextmanager
def silent_rocky(llm: str, threads: int) -> Iterator[SilentRocky]:
    with tempfile.TemporaryDirectory(prefix="rocky-") as scratch:
        home, file = Path(scratch, "home"), Path(scratch, "parameters.yaml")
        parameters = {"seed": 1, "threads": threads}
        file.write_text(json.dumps({"conversation": {"ros__parameters": parameters}}))
        arguments = {"llm": llm, "voice": "scripted", "camera": "none", "params_file": str(file)}
        with running_graph(home, **arguments), Client() as client, Memory(home) as memory:
            yield SilentRocky(client, memory)


def share(results: Sequence[bool]) -> str:
    return f"{sum(results)} of {len(results)} ({statistics.mean(results or [0]):.0%})"
