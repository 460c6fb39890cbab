"""The character, as persona.yaml describes it."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import Field, with_config

from rocky_brain.speech.tics import Tics
from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml

DATA = Path(__file__).parents[1] / "data"


@with_config(STRICT)
@dataclass(frozen=True)
class Example:
    teacher: str
    rocky: str
    recalled: tuple[str, ...] = ()
    untaught: bool = False


@with_config(STRICT)
@dataclass(frozen=True)
class Stage:
    name: Annotated[str, Field(min_length=1)]
    facts: Annotated[int, Field(ge=0, lt=2**31)]
    prompt: str = ""


@with_config(STRICT)
@dataclass(frozen=True)
class Lines:
    """Plain defaults, for a character that does not write its own."""

    not_known: str = "I do not know {subject}."
    go_on: str = "Will you tell me more?"
    also: str = "Also, {fact}."
    fuzzy: str = "It was long ago, but I think {fact}."
    untaught: str = "Nobody has taught me that. Will you?"
    caught_guessing: str = "Wait, I am only guessing. Will you tell me?"
    retraction: str = "I was only guessing before."
    reminder: str = "I remember: {fact}."
    forgotten: str = "I have forgotten it."
    not_forgotten: str = "I found no single thing like that to forget. Which do you mean?"
    memory_failed: str = "I cannot write to my memory. Is the disk full?"
    keeping_watch: str = "Sleep well. I will keep watch."
    hushed: str = "I am listening."
    refusal: str = "I will not help to hurt anyone. If something is wrong, tell someone you trust."
    change_of_subject: str = ""
    ask_name: str = "What is your name?"
    wonder: str = "You once asked me about {subject}. What can you teach me about it?"
    follow_up: str = "Last time you said {fact}. Is there more to tell?"


@with_config(STRICT)
@dataclass(frozen=True)
class Persona:
    prompt: Annotated[str, Field(min_length=1, max_length=20_000)]
    tuned_prompt: Annotated[str, Field(min_length=1, max_length=2000)] = "Stay in character."
    examples: tuple[Example, ...] = ()
    tags: tuple[str, ...] = ()
    most_words: Annotated[int, Field(ge=1, le=1000)] = 45
    tics: Tics = field(default_factory=Tics)
    growth: tuple[Stage, ...] = ()
    wonders: tuple[Annotated[str, Field(pattern=r"\w", max_length=300)], ...] = ()
    lines: Lines = field(default_factory=Lines)
    version: Annotated[int, Field(ge=1, le=1)] = 1

    def stage(self, facts: int) -> Stage:
        reached = [stage for stage in self.growth if stage.facts <= facts]
        return max(reached, key=lambda stage: stage.facts, default=Stage("grown", 0))

    def progress(self, facts: int) -> tuple[str, int]:
        """The stage's name, and the number of facts at which the next begins, or 0."""
        ahead = [stage.facts for stage in self.growth if stage.facts > facts]
        return self.stage(facts).name, min(ahead, default=0)

    def system_prompt(self, facts: int) -> str:
        tags = " ".join(f"[{name}]" for name in self.tags)
        parts = (
            self.prompt.strip(),
            self.stage(facts).prompt,
            tags and f"To move, write one of: {tags}",
        )
        return "\n".join(filter(None, parts))

    def tuned_prompts(self) -> dict[str, str]:
        """For each stage, all that a model is told once it has been trained on the character."""
        names = (stage.name for stage in (self.stage(0), *self.growth))
        return {name: f"{self.tuned_prompt.strip()} Speech: {name}." for name in names}


def load_persona() -> Persona:
    return read_yaml(paths.character_file("persona.yaml", DATA), Persona)
