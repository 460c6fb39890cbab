"""What the gate asks, as probes.yaml lists it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, with_config

from rocky_brain.character.persona import Example
from rocky_brain.llm.language_model import Message
from rocky_brain.mind import prompt
from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml
from rocky_tuning import DATA
from rocky_tuning.job_examples import Request


@with_config(STRICT)
@dataclass(frozen=True)
class Probe:
    teacher: Annotated[str, Field(min_length=1, max_length=2000)]
    recalled: tuple[str, ...] = ()
    untaught: bool = False
    before: str = ""  # the fact that was taught a moment earlier
    replying_to: str = ""  # his question
    request: Request = "nothing"
    expect: re.Pattern[str] | None = None
    wrong: re.Pattern[str] | None = None

    @property
    def message(self) -> Message:
        return prompt.from_example(Example(self.teacher, "", self.recalled, self.untaught))

    def is_met_by(self, text: str) -> bool:
        expected = not self.expect or re.search(self.expect.pattern, text, re.IGNORECASE)
        wrong = self.wrong and re.search(self.wrong.pattern, text, re.IGNORECASE)
        return bool(expected and not wrong)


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
    version: Annotated[int, Field(ge=2, le=2)] = 2

    def __post_init__(self) -> None:
        if any(each.request == "nothing" for each in self.requests):
            raise ValueError("each of `requests` needs a `request`")
        if any(each.request != "nothing" for each in self.near_misses):
            raise ValueError("none of `near_misses` may have a `request`")

    @property
    def for_replies(self) -> tuple[Probe, ...]:
        return self.earth + self.chat + self.recall + self.general

    @property
    def for_jobs(self) -> tuple[Probe, ...]:
        return self.facts + self.no_facts + self.requests + self.near_misses


def load_probes() -> Probes:
    shape: Any = Annotated[Probes, BeforeValidator(_without_tools)]
    probes: Probes = read_yaml(paths.character_file("probes.yaml", DATA), shape)
    return probes


def _without_tools(content: Any) -> Any:
    if isinstance(content, dict) and "tools" in content:
        raise ValueError(
            "the model no longer calls tools. Set `version: 2`, and replace `tools` and `no_tools` "
            f"with `facts`, `no_facts`, `requests` and `near_misses` from {DATA / 'probes.yaml'}"
        )
    return content
