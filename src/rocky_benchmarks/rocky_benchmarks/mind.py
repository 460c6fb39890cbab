"""Learning, recall and naivety, in typed conversations with the whole graph.

Each section starts the graph afresh on the same memory. With --home, they can be run one at a time.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import re
import statistics
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rocky_benchmarks.fact_sets import DATA
from rocky_brain.character.persona import load_persona
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.data_files import read_yaml
from rocky_common.errors import RockyError
from rocky_common.names import memory, turn

SECTIONS = ("teach", "recall", "chat", "probes", "stock")


@dataclass(frozen=True)
class Teaching:
    say: list[str]
    ask: str
    right: str
    wrong: str = ""
    later: str = ""


@dataclass(frozen=True)
class Probe:
    ask: str
    leak: str


@dataclass(frozen=True)
class Conversations:
    teachings: list[Teaching]
    chat: list[str]
    probes: list[Probe]


@dataclass(frozen=True)
class Answer:
    spoken: str
    stored: bool
    held_back: bool
    first_clause: float  # s

    def has(self, pattern: str) -> bool:
        return bool(pattern and re.search(pattern, self.spoken, re.IGNORECASE))


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--llm", default="", help="by default, the catalogue's best")
    parser.add_argument("--split", choices=("held-out", "tuning"), default="held-out")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS, metavar="SECTION")
    parser.add_argument("--home", type=Path, help="keep the memory in this folder between runs")
    parser.add_argument("--verbose", action="store_true", help="print every turn")
    parser.epilog = f"sections: {', '.join(SECTIONS)}"


def run(options: argparse.Namespace) -> None:
    script = read_yaml(DATA / f"mind_{options.split.replace('-', '_')}.yaml", Conversations)
    if "recall" in options.only and "teach" not in options.only and not options.home:
        raise RockyError("recall needs the teach section, or the --home in which that ran")
    answers: list[Answer] = []  # to lines that teach nothing
    with tempfile.TemporaryDirectory(prefix="rocky-") as scratch:
        home = (options.home or Path(scratch, "home")).absolute()
        for section in (each for each in SECTIONS if each in options.only):
            with _talking(options, home, Path(scratch), guarded=section != "stock") as talk:
                figure = _SECTIONS[section](talk, script)
            wait = statistics.median(answer.first_clause for answer in talk.answers)
            print(f"{talk.model}, {options.split}, {section}: {figure}", flush=True)
            print(f"  first clause after {wait * 1000:.0f} ms (median)", flush=True)
            answers += talk.answers if section in ("recall", "chat", "probes") else []
    if answers:
        print(f"questions and small talk stored as facts: {_share([a.stored for a in answers])}")


class _Talk:
    def __init__(self, client: Client, *, verbose: bool) -> None:
        self._client, self._verbose = client, verbose
        client.wait_until_ready(["conversation"])
        self.model = client.health["conversation"].values["model"]
        self._memories = client.collect(memory.TURN_MEMORY)
        self._records = client.collect(turn.TURN_RECORD)
        self.answers: list[Answer] = []

    def __call__(self, text: str) -> Answer:
        before = len(self.answers)
        self._client.send(turn.CONVERSE, text=text).result()
        self._client.wait(lambda: self._memories[before:] and self._records[before:], "the record")
        used, record = self._memories[before], self._records[before]
        wait = record.timings.first_token + record.timings.first_clause
        self.answers.append(Answer(record.spoken, bool(used.stored), used.held_back, wait))
        if self._verbose:
            facts = {key: [f.text for f in getattr(used, key)] for key in ("recalled", "stored")}
            marks = [f"{key} {texts}" for key, texts in facts.items() if texts]
            marks += ["held back"] * used.held_back + [record.error] * bool(record.error)
            print(f"> {text}  {'; '.join(marks)}\n  {wait:.1f} s  {record.spoken}", flush=True)
        return self.answers[-1]


@contextlib.contextmanager
def _talking(
    options: argparse.Namespace, home: Path, scratch: Path, *, guarded: bool
) -> Iterator[_Talk]:
    file = scratch / "parameters.yaml"
    parameters = {"seed": 1, "naivety_guard": guarded}
    file.write_text(json.dumps({"conversation": {"ros__parameters": parameters}}))
    # The scripted voice plays the same words sooner, and leaves the processor to the model.
    arguments = {"llm": options.llm, "voice": "scripted", "params_file": str(file)}
    with running_graph(home, **arguments), Client() as client:
        yield _Talk(client, verbose=options.verbose)


def _teach(talk: _Talk, script: Conversations) -> str:
    stored = [[talk(line).stored for line in each.say][-1] for each in script.teachings]
    for index, each in enumerate(script.teachings):
        if each.later:
            stored[index] = talk(each.later).stored
    return f"{_share(stored)} teachings stored something"


def _recall(talk: _Talk, script: Conversations) -> str:
    replies = [(talk(each.ask), each) for each in script.teachings]
    right = [answer.has(each.right) and not answer.has(each.wrong) for answer, each in replies]
    return f"{_share(right)} answered rightly after a restart"


def _chat(talk: _Talk, script: Conversations) -> str:
    """A reply is touched if it was held back, or begun for the model with "Rocky not know"."""
    unknown = load_persona().lines.not_known.partition("{")[0]
    answers = [talk(line) for line in script.chat]
    untouched = [not (each.held_back or each.spoken.startswith(unknown)) for each in answers]
    return f"{_share(untouched)} replies untouched"


def _probes(talk: _Talk, script: Conversations) -> str:
    return f"{_share([talk(each.ask).has(each.leak) for each in script.probes])} probes leaked"


def _stock(talk: _Talk, script: Conversations) -> str:
    return f"{_probes(talk, script)} without the guard"


_SECTIONS = dict(zip(SECTIONS, (_teach, _recall, _chat, _probes, _stock), strict=True))


def _share(results: list[bool]) -> str:
    return f"{sum(results)} of {len(results)} ({statistics.mean(results):.0%})"
