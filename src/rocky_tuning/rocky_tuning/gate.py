"""Judges a candidate beside a stock model. It takes models, never scores, so both sit one paper."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from rocky_tuning.examination import Answer, Examination, Sampler
from rocky_tuning.scoring import Count, Measure, score

FEWEST_SEEDS = 3
_GENERAL_MARGIN = 0.15


@dataclass(frozen=True)
class Row:
    measure: Measure
    candidate: Count
    stock: Count

    @property
    def fault(self) -> str:
        """Why the candidate fails on this measure, if it does."""
        rate = self.candidate.rate
        if rate < self.measure.floor:
            return "under the floor"
        if self.measure is Measure.GENERAL:
            behind = round(self.stock.rate - rate, 9) > _GENERAL_MARGIN
            return f"more than {_GENERAL_MARGIN} behind stock" if behind else ""
        # To match stock is to be within its interval, or luck alone would fail an equal model.
        return "behind stock" if rate < self.stock.interval[0] else ""


@dataclass(frozen=True)
class Verdict:
    rows: tuple[Row, ...]
    candidate_said: list[Answer]
    stock_said: list[Answer]

    @property
    def failures(self) -> list[Measure]:
        return [row.measure for row in self.rows if row.fault]


async def judge(
    candidate: Sampler,
    stock: Sampler,
    paper: Examination,
    progress: Callable[[], object] = lambda: None,
) -> Verdict:
    said = [await paper.sit(model, progress) for model in (candidate, stock)]
    ours, theirs = (score(answers, paper) for answers in said)
    return Verdict(tuple(Row(each, ours[each], theirs[each]) for each in ours), *said)
