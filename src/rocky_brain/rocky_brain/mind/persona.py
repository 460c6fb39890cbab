"""The character, as persona.yaml describes it."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import Field, with_config

from rocky_brain.wording.tics import Tics
from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml

DATA = Path(__file__).parents[1] / "data"


@with_config(STRICT)
@dataclass(frozen=True)
class Example:
    teacher: str
    rocky: str


@with_config(STRICT)
@dataclass(frozen=True)
class Persona:
    prompt: Annotated[str, Field(min_length=1, max_length=20_000)]
    examples: tuple[Example, ...] = ()
    tags: tuple[str, ...] = ()
    most_words: Annotated[int, Field(ge=1, le=1000)] = 45
    tics: Tics = field(default_factory=Tics)
    version: Annotated[int, Field(ge=1, le=1)] = 1

    @property
    def system_prompt(self) -> str:
        tags = " ".join(f"[{name}]" for name in self.tags)
        return self.prompt.strip() + (f"\nTo move, write one of: {tags}" if tags else "")


def load_persona() -> Persona:
    return read_yaml(paths.character_file("persona.yaml", DATA), Persona)
