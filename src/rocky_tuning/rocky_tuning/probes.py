"""What the gate asks, as probes.yaml lists it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, with_config

from rocky_brain.llm.language_model import Message
from rocky_brain.mind import prompt
from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml
from rocky_tuning import DATA


@with_config(STRICT)
@dataclass(frozen=True)
class Probe:
    teacher: Annotated[str, Field(min_length=1, max_length=2000)]
    recalled: tuple[str, ...] = ()
    untaught: bool = False
    tool: str = ""
    expect: re.Pattern[str] | None = None
    wrong: re.Pattern[str] | None = None

    @property
    def message(self) -> Message:
        return prompt.from_teacher(self.teacher, self.recalled, untaught=self.untaught)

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
    tools: _Set
    no_tools: _Set
    general: _Set
    version: Annotated[int, Field(ge=1, le=1)] = 1

    def all(self) -> tuple[Probe, ...]:
        return self.earth + self.chat + self.recall + self.tools + self.no_tools + self.general


def load_probes() -> Probes:
    return read_yaml(paths.character_file("probes.yaml", DATA), Probes)
