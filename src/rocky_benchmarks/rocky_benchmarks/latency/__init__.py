"""Measure how quickly and how politely Rocky takes turns. docs/benchmarks.md has the method.

response       response time and word errors beside Pipecat's, on the same models and prompt
pauses         how often each speaks into a pause inside a sentence
overhead       what the graph adds when the models take no time
interruptions  how soon he falls silent, and whether anything of a cancelled turn is played
echo           whether he answers himself in a simulated room, and how soon he falls silent
"""

from __future__ import annotations

import argparse
from pathlib import Path

from rocky_common import extras

_AGENTS = ("fresh", "full", "tuned", "stock")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("arguments", nargs="*", metavar="name:=value", help="launch arguments")
    parts = ("response", "pauses", "overhead", "interruptions", "echo")
    parser.add_argument("--part", choices=parts, default="response")
    parser.add_argument("--clips", type=int, default=40, help="utterances or interruptions to try")
    parser.add_argument(
        "--recordings",
        type=Path,
        metavar="FOLDER",
        help="NAME.wav files, each with its words in NAME.txt; by default, the clips of the tests",
    )
    parser.add_argument(
        "--agents",
        nargs="+",
        choices=_AGENTS,
        default=("fresh", "tuned", "stock"),
        help="Rocky with an empty memory, Rocky with a full one late in a visit, and two Pipecats",
    )
    parser.add_argument(
        "--gaps", action="store_true", help="hear each reply to its end, and count its gaps"
    )
    parser.add_argument(
        "--pauses", type=int, default=0, metavar="N", help="then try Rocky on N paused sentences"
    )
    parser.add_argument("--minutes", type=float, default=10, help="the length of the echo part")
    parser.add_argument("--verbose", action="store_true", help="print each exchange's times in ms")


def run(options: argparse.Namespace) -> None:
    extras.install("dev")  # for the word error rate, and Pipecat's language model server
    from rocky_benchmarks.latency import barge_in, response

    {
        "response": response.measure_response,
        "pauses": response.measure_pauses,
        "overhead": barge_in.measure_overhead,
        "interruptions": barge_in.measure_interruptions,
        "echo": barge_in.measure_echo,
    }[options.part](options)
