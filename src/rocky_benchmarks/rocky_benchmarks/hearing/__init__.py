"""Measure what he hears, and what he leaves alone. docs/benchmarks.md has the method.

words         word errors for children and adults, and how often he asks again  (speechocean762)
names         taught names, with and without knowing them                        (speechocean762)
calls         calls by name, in quiet and over a second voice                    (speechocean762)
follow-ups    the caller going on, and someone else doing so                     (speechocean762)
overheard     replies to talk that is not for him, and the CPU that it takes     (speechocean762)
backchannels  murmurs that let him go on, and objections that stop him           (MRDA-Corpus)
drama         how often a script's lines set him off            (a folder of NAME: line transcripts)
"""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from rocky_common import extras

_PARTS = ("words", "names", "calls", "follow-ups", "overheard", "backchannels", "drama")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("part", choices=_PARTS)
    parser.add_argument("folder", type=Path, help="a checkout of the public data for that part")
    parser.add_argument("--clips", type=int, default=60, help="sentences to try")
    parser.add_argument("--minutes", type=float, default=30, help="of overheard talk")
    parser.add_argument("--stt", default="", help="a Whisper checkpoint, as for stt:=")
    parser.add_argument(
        "--tuning", action="store_true", help="use the speakers or meetings that were tuned on"
    )
    parser.add_argument("--verbose", action="store_true", help="print what he made of each")


def run(options: argparse.Namespace) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the graph
    extras.install("dev")  # for the word error rate
    from rocky_benchmarks.hearing import addressed, transcripts, words

    {
        "words": words.measure_words,
        "names": words.measure_names,
        "calls": addressed.measure_calls,
        "follow-ups": addressed.measure_follow_ups,
        "overheard": addressed.measure_overheard,
        "backchannels": transcripts.measure_backchannels,
        "drama": transcripts.measure_drama,
    }[options.part](options)
