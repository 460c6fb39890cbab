"""Rocky beside Pipecat: response time, and pauses inside sentences."""

from __future__ import annotations

import argparse
import contextlib
import itertools
import subprocess
import sys
from collections.abc import Iterator

from rocky_audio.listener.endings import WAIT
from rocky_benchmarks import fact_sets
from rocky_benchmarks.latency import clips, model_server, pauses, pipecat_agent, report, rocky_agent
from rocky_benchmarks.latency.clips import Clip
from rocky_benchmarks.latency.exchange import Agent, Exchange
from rocky_brain.character.persona import load_persona
from rocky_brain.mind import prompt
from rocky_brain.settings import ConversationSettings
from rocky_bringup.graph.description import Graph, Profile
from rocky_bringup.running_graph import isolated, running_graph
from rocky_cli.commands.launching import parse_arguments, prepare
from rocky_common import extras
from rocky_common.errors import RockyError
from rocky_models import gguf_models

FACTS = 2000
LATE_TURN = 50
_TITLES = {
    "fresh": "Rocky, no facts, from turn 1",
    "full": f"Rocky, {FACTS:,} facts, from turn {LATE_TURN}",
    "tuned": "tuned Pipecat",
    "stock": "stock Pipecat",
}
_PIPECATS = ("tuned", "stock")


def measure_response(options: argparse.Namespace) -> None:
    said = clips.conversation(options.recordings, options.clips)
    graph = prepare(Profile.SIM, options.arguments)
    paused = _paused_clips(graph, options, options.pauses)
    runs, paused_runs = {}, {}
    for name in options.agents:
        with _started(name, graph, options) as agent:
            runs[_TITLES[name]] = _converse(agent, said, options, to_the_end=options.gaps)
            if paused and name not in _PIPECATS:
                paused_runs[_TITLES[name]] = _converse(agent, paused, options)
    title = f"{_parameter(graph, 'conversation').rpartition('/')[2]}, {len(said)} clips"
    report.print_response(title, runs, [_TITLES[name] for name in _PIPECATS], gaps=options.gaps)
    if paused_runs:
        _print_pauses(paused_runs)


def measure_pauses(options: argparse.Namespace) -> None:
    graph = prepare(Profile.SIM, options.arguments)
    paused = _paused_clips(graph, options, options.clips)
    runs = {}
    for name in options.agents:
        with _started(name, graph, options) as agent:
            runs[_TITLES[name]] = _converse(agent, paused, options)
    _print_pauses(runs)


def _paused_clips(graph: Graph, options: argparse.Namespace, count: int) -> list[Clip]:
    if not count:
        return []
    sentences = clips.conversation(options.recordings, 2 * count)  # some are too short to pause
    return pauses.paused_clips(sentences, _parameter(graph, "listener"), count, seed=1)


def _print_pauses(runs: report.Runs) -> None:
    report.print_table(
        f"a pause of {pauses.SHORTEST} to {pauses.LONGEST} s inside each sentence",
        runs,
        {
            "spoke before the end": lambda run: report.share(e.cut_off for e in run),
            "answered a half": lambda run: report.share(len(e.heard) > 1 for e in run),
            "word error rate": report.word_errors,
        },
    )


def _converse(
    agent: Agent, said: list[Clip], options: argparse.Namespace, *, to_the_end: bool = False
) -> list[Exchange]:
    exchanges = []
    for clip in said:
        exchanges.append(each := agent.exchange(clip, to_the_end=to_the_end))
        times = [each.response, each.acknowledgement, each.longest_gap, *each.stages.values()]
        figures = " ".join(f"{1000 * (time or 0):5.0f}" for time in times) * options.verbose
        heard = " | ".join(each.heard) + " (cut off)" * each.cut_off
        print(f"{len(exchanges):3}/{len(said)} {figures} {heard}", file=sys.stderr)
    return exchanges


def _started(
    name: str, graph: Graph, options: argparse.Namespace
) -> contextlib.AbstractContextManager[Agent]:
    print(_TITLES[name], file=sys.stderr)
    arguments = parse_arguments(options.arguments)
    if name in _PIPECATS:
        return _pipecat(graph, arguments.get("ollama_url", ""), tuned=name == "tuned")
    return _rocky(arguments, full=name == "full")


@contextlib.contextmanager
def _rocky(arguments: dict[str, str], *, full: bool) -> Iterator[Agent]:
    with isolated() as home:
        if full:
            add = [sys.executable, "-m", "rocky_cli", "memory", "add", "-"]
            facts = "\n".join(fact_sets.people().facts[:FACTS])
            subprocess.run(add, input=facts, text=True, check=True, stdout=subprocess.DEVNULL)
        with running_graph(home, **arguments), rocky_agent.connected() as rocky:
            if full:
                rocky.skip_turns(itertools.islice(itertools.cycle(clips.lines()), LATE_TURN - 1))
            yield rocky


@contextlib.contextmanager
def _pipecat(graph: Graph, ollama_url: str, *, tuned: bool) -> Iterator[Agent]:
    python = extras.python("pipecat")
    model, opening = _parameter(graph, "conversation"), prompt.opening(load_persona(), 0)
    if _parameter(graph, "conversation", "ollama_url"):
        server = model_server.ollama(ollama_url)
    else:
        server = model_server.llama_cpp(gguf_models.file_of(model))
    with server as url:
        config = {
            "tuned": tuned,
            "longest_wait": WAIT,
            "llm": model,
            "llm_url": url,
            "stt": _parameter(graph, "listener"),
            "voice": _parameter(graph, "voice"),
            "messages": [{"role": each.role, "content": each.content} for each in opening],
            "temperature": ConversationSettings().temperature,
            "reply_tokens": prompt.REPLY_TOKENS,
        }
        with pipecat_agent.started(python, config) as pipecat:
            # Rocky is ready only once his models are warm, so Pipecat gets a turn for that.
            greeting = clips.read_aloud("Hello there, it is good to meet you.")
            if pipecat.exchange(greeting, to_the_end=False).response is None:
                raise RockyError("Pipecat did not answer a greeting, for any reason above")
            yield pipecat


def _parameter(graph: Graph, node: str, name: str = "model") -> str:
    return next(str(each.parameters[name]) for each in graph.nodes if each.name == node)
