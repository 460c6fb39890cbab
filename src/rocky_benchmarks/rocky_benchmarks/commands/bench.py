"""Measure speed and quality on a graph of the benchmark's own, with a temporary memory."""

import argparse

from rocky_cli.commands import dispatch

BENCHMARKS = {
    "latency": "response time, beside Pipecat's",
    "hearing": "attention, word errors and backchannels, on public data",
    "motion": "the motion loop's rate, jitter and cost",
    "stopping": "how soon a spoken stop word halts him",
    "memory": "retrieval quality and speed",
    "mind": "learning, recall and naivety, through the whole graph",
    "skills": "whether the right skill runs, and how soon",
    "danger": "how well and how quickly he recognises danger",
    "voices": "how well he tells the members of a household apart",
    "sight": "face tracking and object recognition",
    "drills": "recovery from dead nodes, a full disk and a bad link; a soak",
    "console": "the web page's delay and cost",
    "interfaces": "the commands, services, actions and pages, on small and large loads",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", choices=BENCHMARKS, help="add --help for its own options")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    parser.epilog = "\n".join(f"{name:12}{summary}" for name, summary in BENCHMARKS.items())


def run(options: argparse.Namespace) -> None:
    argv = [options.name, *options.arguments]
    dispatch("rocky bench", BENCHMARKS, "rocky_benchmarks", argv, {"drills": "rocky_system_tests"})
