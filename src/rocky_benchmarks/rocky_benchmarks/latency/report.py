"""Prints the figures of some exchanges side by side, and their stages as a waterfall."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

import numpy as np
from rich.console import Console
from rich.table import Table

from rocky_benchmarks.latency.exchange import Exchange
from rocky_benchmarks.latency.word_errors import word_error_rate
from rocky_brain.turns.turn import Stage

LONG_GAP = 0.3  # s
_WIDTH = 56  # characters of the slowest waterfall

Runs = Mapping[str, list[Exchange]]


def percentile(values: Iterable[float | None], rank: float) -> float:
    known = [value for value in values if value is not None]
    return float(np.percentile(known, rank)) if known else float("nan")


def milliseconds(values: Iterable[float | None], rank: float) -> str:
    seconds = percentile(values, rank)
    return "-" if np.isnan(seconds) else f"{1000 * seconds:,.0f} ms"


def share(hits: Iterable[bool]) -> str:
    outcomes = list(hits)
    return f"{sum(outcomes)} of {len(outcomes)}"


def _responses(run: list[Exchange]) -> list[float | None]:
    return [each.response for each in run if not each.opened_without_model]


def word_errors(run: list[Exchange]) -> str:
    rate = word_error_rate([e.clip.text for e in run], [" ".join(e.heard) for e in run])
    return f"{rate:.1%}"


_ROWS: dict[str, Callable[[list[Exchange]], str]] = {
    "response p50": lambda run: milliseconds(_responses(run), 50),
    "response p95": lambda run: milliseconds(_responses(run), 95),
    "first turn": lambda run: milliseconds(_responses(run[:1]), 50),
    "left out: opened without the model": lambda run: share(e.opened_without_model for e in run),
    "acknowledgement p50": lambda run: milliseconds((e.acknowledgement for e in run), 50),
    "acknowledgement p95": lambda run: milliseconds((e.acknowledgement for e in run), 95),
    "word error rate": word_errors,
    "cut-offs": lambda run: share(e.cut_off for e in run),
    "unanswered": lambda run: share(e.response is None for e in run),
}
_GAPS: dict[str, Callable[[list[Exchange]], str]] = {
    "replies with a gap over 300 ms": lambda run: share(e.longest_gap > LONG_GAP for e in run),
}


def print_table(
    title: str, runs: Runs, rows: Mapping[str, Callable[[list[Exchange]], str]]
) -> None:
    table = Table("", *runs, title=title)
    for name, figure in rows.items():
        table.add_row(name, *map(figure, runs.values()))
    Console(width=110).print(table)


def print_response(title: str, runs: Runs, rivals: list[str], *, gaps: bool) -> None:
    def ratio(rival: str, rank: int) -> Callable[[list[Exchange]], str]:
        slow = percentile(_responses(runs[rival]), rank)
        return lambda run: f"{slow / percentile(_responses(run), rank):.2f}"

    ratios = {
        f"times sooner than {rival}, p{rank}": ratio(rival, rank)
        for rival in rivals
        for rank in (50, 95)
        if rival in runs
    }
    print_table(title, runs, _ROWS | (_GAPS if gaps else {}) | ratios)

    medians = {
        name: {s.value: percentile((e.stages.get(s.value) or None for e in run), 50) for s in Stage}
        for name, run in runs.items()
    }
    scale = _WIDTH / max(sum(stages.values()) for stages in medians.values())
    for name, stages in medians.items():
        print(f"\n{name}: median of each stage")
        start = 0.0
        for stage, seconds in stages.items():
            bar = " " * round(start * scale) + "█" * max(1, round(seconds * scale))
            print(f"{stage.replace('_', ' '):>15} {1000 * seconds:6.0f} ms {bar}")
            start += seconds
