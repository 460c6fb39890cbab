"""Learning, recall, naivety and company, in silent typed turns with the whole graph.

cases   things said, then a question in a new visit, with 500 other facts in memory
mem0    the same cases, put to mem0 on the same language model
probes  Earth questions that must not leak, and ordinary lines that must not get "not know"
talk    prints conversations, for a judge to read
lists   MSC persona lists: FILE is LoCoMo's msc_personas_all.json
chat    prints the facts learned from a REALTALK chat, for a judge to read: FILE is the chat
"""

from __future__ import annotations

import argparse
from pathlib import Path

from rocky_benchmarks.fact_sets import DATA
from rocky_benchmarks.mind import real_people, written_sets
from rocky_benchmarks.mind.silent_rocky import silent_rocky
from rocky_common.errors import RockyError

_PARTS = {
    "cases": written_sets.cases,
    "probes": written_sets.probes,
    "talk": written_sets.talk,
    "lists": real_people.lists,
    "chat": real_people.chat,
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("part", choices=[*_PARTS, "mem0"])
    parser.add_argument("file", nargs="?", type=Path, help="by default, the part's held-out set")
    parser.add_argument("--llm", default="", help="by default, the catalogue's best")
    parser.add_argument("--skip", type=int, default=0, help="leave out this many at the start")
    parser.add_argument("--count", type=int, help="stop after this many")
    parser.add_argument("--every", type=int, default=1, help="take only one in this many")
    parser.add_argument("--threads", type=int, default=0, help="for the language model")
    parser.add_argument("--as-written", action="store_true", help="add lists as `memory add` does")


def run(options: argparse.Namespace) -> None:
    is_rival = options.part == "mem0"
    options.file = options.file or DATA / f"mind_{'cases' if is_rival else options.part}.yaml"
    if not options.file.is_file():
        raise RockyError(f"{options.part} needs a FILE, and {options.file} is none")
    end = options.count and options.skip + options.count
    options.chosen = slice(options.skip, end, options.every)
    if is_rival:
        from rocky_benchmarks.mind import mem0_rival  # which loads llama.cpp into this process

        mem0_rival.cases(options)
        return
    with silent_rocky(options.llm, options.threads) as rocky:
        print(f"{rocky.model}, {options.file.name}", flush=True)
        _PARTS[options.part](rocky, options)
