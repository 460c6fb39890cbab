"""Retrieval: how often an answering fact is in the top 5, and how long a search takes."""

from __future__ import annotations

import argparse
import contextlib
import functools
import os
import re
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the graph; NumPy reads it on import

from rocky_benchmarks import fact_sets
from rocky_benchmarks.fact_sets import FactSet, Query
from rocky_brain.memory import model
from rocky_brain.memory.embedder import Embedder, MiniLm
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory

_COPY = re.compile(r" \(note \d+\)$")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--locomo",
        type=Path,
        metavar="FILE",
        help="use LoCoMo's locomo10.json or .zip (github.com/snap-research/locomo; CC BY-NC 4.0)"
        " in place of the model-written facts",
    )
    parser.add_argument("--split", choices=("held-out", "tuning"), default="held-out")
    parser.add_argument(
        "--sizes", type=int, nargs="*", default=[10_000, 100_000], help="memories to time"
    )


def run(options: argparse.Namespace) -> None:
    data = fact_sets.locomo(options.locomo) if options.locomo else fact_sets.people()
    queries = [each for each in data.queries if each.held_out == (options.split == "held-out")]
    embed = MiniLm(model.download())
    embed_fact = functools.cache(embed)
    print(f"{data.name}: {len(data.facts):,} facts, {len(queries)} {options.split} questions")
    with _filled(data.facts, embed_fact) as memory:
        _print_recall("full text alone", Search(memory), queries)
        _print_recall(f"with {model.REPOSITORY}", Search(memory, embed), queries)
    for size in options.sizes:
        _print_times(data, size, queries[:: max(1, len(queries) // 100)], embed, embed_fact)


def _print_recall(name: str, search: Search, queries: list[Query]) -> None:
    found = [[hit.fact.text in q.answers for hit in search.find(q.text, 5)] for q in queries]
    first, five = (statistics.mean(any(hits[:top]) for hits in found) for top in (1, 5))
    print(f"  {name}: top 1 {first:.1%}, top 5 {five:.1%}", flush=True)


def _print_times(
    data: FactSet, size: int, queries: list[Query], embed: Embedder, embed_fact: Embedder
) -> None:
    # Copies share their original's vectors, which changes no timing and saves minutes of set-up.
    copies = (f"{data.facts[n % len(data.facts)]} (note {n})" for n in range(size))
    with _filled(copies, lambda text: embed_fact(_COPY.sub("", text))) as memory:
        search = Search(memory, embed)
        loading = _milliseconds(search.catch_up)
        times = [_milliseconds(functools.partial(search.find, each.text)) for each in queries]
        forgetting = _milliseconds(lambda: memory.forget_facts([1]))
        print(
            f"{size:,} facts: search p50 {statistics.median(times):.0f} ms,"
            f" p95 {statistics.quantiles(times, n=20)[-1]:.0f} ms; load {loading:.0f} ms;"
            f" forget {forgetting:.0f} ms; {memory.database.path.stat().st_size / 1e6:.0f} MB",
            flush=True,
        )


@contextlib.contextmanager
def _filled(facts: Iterable[str], embed: Embedder) -> Iterator[Memory]:
    with tempfile.TemporaryDirectory(prefix="rocky-") as folder, Memory(Path(folder)) as memory:
        with memory.database.change():
            for text in facts:
                memory.facts.add(text)
            Search(memory, embed).catch_up()
        yield memory


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000
