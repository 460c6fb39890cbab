"""Questions to the language model, and those that this package asks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Protocol

DATA = Path(__file__).with_name("data")


@dataclass(frozen=True)
class Prompt:
    """It must hold nobody's words, since the engine keeps it on disk once it has been read."""

    instruction: str
    examples: tuple[tuple[str, str], ...]  # each a case and its answer
    options: tuple[str, ...] = ()  # for `choose`
    question: str = ""  # put after each case, which makes a small model much surer


class Model(Protocol):
    async def choose(self, job: Prompt, case: str) -> dict[str, float]:
        """The probability of each of the prompt's options."""

    async def fill_in(
        self, job: Prompt, case: str, schema: Mapping[str, Any], most_tokens: int
    ) -> dict[str, Any]:
        """An object that fits a JSON schema, or an empty one."""


@cache
def prompts() -> dict[str, Prompt]:
    from rocky_common.data_files import read_yaml  # slow to import, and the memory does without

    return read_yaml(DATA / "prompts.yaml", dict[str, Prompt])
