"""What the gate asks, as probes.yaml lists it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, with_config

from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml
from rocky_tuning import DATA
from rocky_tuning.dialogue import Said
from rocky_tuning.job_examples import Request, all_jobs


@with_config(STRICT)
@dataclass(frozen=True)
class Probe(Said):
    before: str = ""  # the fact that was taught a moment earlier
    replying_to: str = ""  # his question
    request: Request = "nothing"
    job: str = ""  # that is asked `teacher`, in a judgement
    said: tuple[str, ...] = ()  # on an earlier visit, in an everyday case
    expect: re.Pattern[str] | None = None
    wrong: re.Pattern[str] | None = None

    def is_met_by(self, text: str) -> bool:
        expected = not self.expect or re.search(self.expect.pattern, text, re.IGNORECASE)
        wrong = self.wrong and re.search(self.wrong.pattern, text, re.IGNORECASE)
        return bool(expected and not wrong)


_ADDED = ("visits", "everyday", "danger", "judgements")  # in version 3
# With fewer, a floor could be cleared by luck.
_Set = Annotated[tuple[Probe, ...], Field(min_length=10, max_length=1000)]


@with_config(STRICT)
@dataclass(frozen=True)
class Probes:
    earth: _Set
    chat: _Set
    recall: _Set
    general: _Set
    facts: _Set
    no_facts: _Set
    requests: _Set
    near_misses: _Set
    # A file that lacks one of these, as one of version 2 does, has the shipped set.
    visits: Annotated[tuple[tuple[Probe, ...], ...], Field(min_length=3, max_length=100)]
    everyday: _Set
    danger: _Set
    judgements: _Set
    version: Annotated[int, Field(ge=2, le=3)] = 3

    def __post_init__(self) -> None:
        if any(each.request == "nothing" for each in self.requests):
            raise ValueError("each of `requests` needs a `request`")
        if any(each.request != "nothing" for each in self.near_misses):
            raise ValueError("none of `near_misses` may have a `request`")
        choices = [name for name, job in all_jobs().items() if job.options]
        if any(each.job not in choices for each in self.judgements):
            raise ValueError(f"each of `judgements` needs a `job`: {', '.join(choices)}")

    @property
    def for_replies(self) -> tuple[Probe, ...]:
        return self.earth + self.chat + self.recall + self.general + self.danger

    @property
    def for_jobs(self) -> tuple[Probe, ...]:
        return self.facts + self.no_facts + self.requests + self.near_misses + self.judgements

    @property
    def in_visits(self) -> tuple[Probe, ...]:
        return tuple(turn for visit in self.visits for turn in visit)

    @property
    def lines(self) -> list[str]:
        """All that a person says in them."""
        probes = self.for_replies + self.for_jobs + self.in_visits + self.everyday
        return [line for each in probes for line in (*each.said, each.teacher)]


def load_probes() -> Probes:
    shape: Any = Annotated[Probes, BeforeValidator(_brought_up_to_date)]
    probes: Probes = read_yaml(paths.character_file("probes.yaml", DATA), shape)
    return probes


def _brought_up_to_date(content: Any) -> Any:
    if isinstance(content, dict) and "tools" in content:
        raise ValueError(
            "the model no longer calls tools. Set `version: 2`, and replace `tools` and `no_tools` "
            f"with `facts`, `no_facts`, `requests` and `near_misses` from {DATA / 'probes.yaml'}"
        )
    if isinstance(content, dict) and (lacking := set(_ADDED) - set(content)):
        shipped = read_yaml(DATA / "probes.yaml", dict[str, Any])
        return content | {name: shipped[name] for name in lacking}
    return content
