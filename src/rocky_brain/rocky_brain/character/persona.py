"""The character, as persona.yaml describes it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, with_config

from rocky_brain import DATA
from rocky_brain.character import persona_migration
from rocky_brain.speech.tics import Tics
from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml

SHIPPED_NAME = "Rocky"
_GREETING = "(?i:hi|hey|hello|morning|afternoon|evening|(?:good)?night|(?:good)?bye|thanks)"
_Sentence = Annotated[str, Field(pattern=r"\w", max_length=300)]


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

    untaught: str = "Nobody has taught me that. Will you?"
    only_know: str = "I don't know for sure. I only know this: {facts}"
    go_on: str = "Will you tell me more?"
    not_done: str = "I did not do anything just now. Will you ask me in other words?"
    careful: str = "That could hurt someone, so please don't. Ask a grown-up or an expert first."
    erased: str = "I have forgotten this: {facts}"
    forget_which: str = "More than one thing fits: {facts} Shall I forget one, all, or none?"
    forget_sure: str = "I know this: {facts} Shall I forget it?"
    not_forgotten: str = "I found nothing like that to forget."
    kept: str = "I will keep it all."
    memory_failed: str = "I cannot write to my memory. Is the disk full?"
    keeping_watch: str = "Sleep well. I will keep watch."
    say_again: str = "I did not hear that well. Will you say it again?"
    hushed: str = "I am listening."
    who_is_this: str = "I do not know your voice. Who are you?"
    ask_name: str = "What is your name?"
    follow_up: str = "Last time you said: {facts} Is there more to tell?"


@with_config(STRICT)
@dataclass(frozen=True)
class Persona:
    prompt: Annotated[str, Field(min_length=1, max_length=20_000)]
    name: Annotated[str, Field(pattern=r"\w", max_length=50)] = SHIPPED_NAME
    tuned_prompt: Annotated[str, Field(min_length=1, max_length=2000)] = "Stay in character."
    examples: tuple[Example, ...] = ()
    lore: Annotated[tuple[_Sentence, ...], Field(max_length=1000)] = ()
    tags: tuple[str, ...] = ()
    most_words: Annotated[int, Field(ge=1, le=1000)] = 45
    tics: Tics = field(default_factory=Tics)
    growth: tuple[Stage, ...] = ()
    wonders: tuple[_Sentence, ...] = ()
    lines: Lines = field(default_factory=Lines)
    version: Annotated[int, Field(ge=2, le=2)] = 2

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

    def unaddressed(self, heard: str) -> str:
        """What was said, less his name where it only calls him."""
        name = re.escape(self.name)
        calling = rf"^\W*(?:hey |ok(?:ay)? )?{name}\b(?!['’])[\s,.!:]*|,?\s+{name}(?=[,.!?]|$)"
        return re.sub(calling, "", heard, flags=re.IGNORECASE).strip() or heard

    def uncalled(self, heard: str) -> str:
        """The same, but only where a comma or a greeting shows it.

        "My dog is called Rocky" must stay whole. A model that sees the call says it back.
        """
        name = re.escape(self.name)
        opens = rf"(?:^|(?<=[.!?] )){name}, "
        closes = rf"(?:,|\b(?P<greeting>{_GREETING})) {name}(?=[,.!?]|$)"
        return re.sub(f"{opens}|{closes}", r"\g<greeting>", heard) or heard


def load_persona(file: Path | None = None) -> Persona:
    """The character in `file`, or else the one in use."""
    shape: Any = Annotated[Persona, BeforeValidator(_prepared)]
    persona: Persona = read_yaml(file or paths.character_file("persona.yaml", DATA), shape)
    return persona


def _prepared(content: Any) -> Any:
    if not isinstance(content, dict):
        return content
    if content.get("version", "1") == "1":
        shipped = read_yaml(DATA / "persona.yaml", dict[str, Any])
        content = persona_migration.from_version_1(content, shipped)
    return persona_migration.replaced(content, "{name}", str(content.get("name", SHIPPED_NAME)))
