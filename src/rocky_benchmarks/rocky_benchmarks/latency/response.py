"""Rocky beside Pipecat: response time, and pauses inside sentences."""

from __future__ import annotations

import argparse
import contextlib
import itertools
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import asdict

from rocky_benchmarks import fact_sets
from rocky_benchmarks.latency import clips, pauses, pipecat_agent, report, rocky_agent
from rocky_benchmarks.latency.clips import Clip
from rocky_benchmarks.latency.exchange import Agent, Exchange
from rocky_brain.character.persona import load_persona
from rocky_brain.mind import prompt
from rocky_brain.settings import ConversationSettings
from rocky_bringup.graph.description import Graph, Profile
from rocky_bringup.running_graph import isolated, running_graph
from rocky_cli.commands.launching import parse_arguments, prepare
from rocky_common import extras
from rocky_models.ollama_server import find_server

PIPECAT = "Pipecat"
FACTS = 2000
LATE_TURN = 50


def measure_response(options: argparse.Namespace) -> None:
    graph = prepare(Profile.SIM, options.arguments)
    said = clips.conversation(options.split, options.clips)
    runs = {}
    if "fresh" in options.agents:
        with _rocky(options) as rocky:
            runs["Rocky, no facts, from turn 1"] = _converse(rocky, said, options)
    if "full" in options.agents:
        with _rocky(options, FACTS) as rocky:
            lines = itertools.cycle(clip.text for clip in clips.synthesised("tuning"))
            rocky.skip_turns(list(itertools.islice(lines, LATE_TURN - 1)))
            runs[f"Rocky, {FACTS:,} facts, from turn {LATE_TURN}"] = _converse(rocky, said, options)
    if "pipecat" in options.agents:
        with _pipecat(graph, options) as pipecat:
            runs[PIPECAT] = _converse(pipecat, said, options)
    report.print_response(f"{_model(graph, 'conversation')}, {len(said)} clips", runs, PIPECAT)


def measure_pauses(options: argparse.Namespace) -> None:
    graph = prepare(Profile.SIM, options.arguments)
    sentences = clips.conversation(options.split, 26)
    paused = pauses.paused_clips(sentences, _model(graph, "listener"), options.clips, seed=1)
    runs = {}
    if "fresh" in options.agents:
        with _rocky(options) as rocky:
            runs["Rocky"] = _converse(rocky, paused, options, to_the_end=False)
    if "pipecat" in options.agents:
        with _pipecat(graph, options) as pipecat:
            runs[PIPECAT] = _converse(pipecat, paused, options, to_the_end=False)
    report.print_table(
        f"a pause of {pauses.SHORTEST} to {pauses.LONGEST} s inside each sentence",
        runs,
        {
            "spoke into the pause": lambda run: report.share(e.cut_off for e in run),
            "answered a half": lambda run: report.share(len(e.heard) > 1 for e in run),
            "word error rate": report.word_errors,
        },
    )


def _converse(
    agent: Agent, said: list[Clip], options: argparse.Namespace, *, to_the_end: bool = True
) -> list[Exchange]:
    exchanges = []
    for clip in said:
        exchanges.append(each := agent.exchange(clip, to_the_end=to_the_end))
        times = [each.response, each.acknowledgement, each.longest_gap, *each.stages.values()]
        figures = " ".join(f"{1000 * (time or 0):5.0f}" for time in times) * options.verbose
        print(f"{len(exchanges):3}/{len(said)} {figures} {' | '.join(each.heard)}", file=sys.stderr)
    return exchanges


@contextlib.contextmanager
def _rocky(options: argparse.Namespace, facts: int = 0) -> Iterator[rocky_agent.RockyAgent]:
    with isolated() as home:
        if facts:
            add = [sys.executable, "-m", "rocky_cli", "memory", "add", "-"]
            lines = "\n".join(fact_sets.people().facts[:facts])
            subprocess.run(add, input=lines, text=True, check=True, stdout=subprocess.DEVNULL)
        with (
            running_graph(home, **parse_arguments(options.arguments)),
            rocky_agent.connected() as rocky,
        ):
            yield rocky


@contextlib.contextmanager
def _pipecat(graph: Graph, options: argparse.Namespace) -> Iterator[Agent]:
    python = extras.python("pipecat")
    server = find_server(parse_arguments(options.arguments).get("ollama_url", ""))
    config = {
        "llm": _model(graph, "conversation"),
        "stt": _model(graph, "listener"),
        "voice": _model(graph, "voice"),
        "ollama_url": server.url,
        "messages": [asdict(message) for message in prompt.opening(load_persona(), 0)],
        "temperature": ConversationSettings().temperature,
        "reply_tokens": prompt.REPLY_TOKENS,
    }
    with server.running(), pipecat_agent.started(python, config) as pipecat:
        # Rocky is ready only once his models are warm, so Pipecat gets a turn that is not counted.
        pipecat.exchange(clips.read_aloud("Hello there, it is good to meet you."))
        yield pipecat


def _model(graph: Graph, node: str) -> str:
    return next(str(each.parameters["model"]) for each in graph.nodes if each.name == node)
