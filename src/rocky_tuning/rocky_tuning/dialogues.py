"""The training dialogues, and the visits that are made of them with the live prompt's own code."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import Field, with_config

from rocky_brain.character.persona import Persona
from rocky_brain.llm.language_model import Message, ToolCall
from rocky_brain.mind import prompt
from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml
from rocky_common.errors import RockyError, unknown
from rocky_models.tuned_card import Card
from rocky_tuning import DATA

#: In place of a growth stage: no character at all.
NEUTRAL = "neutral"
NEUTRAL_PROMPT = Message("system", "You are a helpful assistant.")

# Dialogues in one visit. They share its prompt, and teach him to speak after a history.
_VISIT = (2, 6)
_Text = Annotated[str, Field(max_length=2000)]


@with_config(STRICT)
@dataclass(frozen=True)
class Turn:
    teacher: _Text
    rocky: _Text = ""
    recalled: tuple[_Text, ...] = ()
    untaught: bool = False
    tool: str = ""  # called after `rocky` is said
    arguments: dict[str, _Text] = field(default_factory=dict)
    result: _Text = ""  # none for a tool whose result is spoken as it is
    then: _Text = ""  # said after the result

    @property
    def said(self) -> str:
        return f"{self.rocky} {self.then}".strip()

    @property
    def calls(self) -> tuple[ToolCall, ...]:
        return (ToolCall(self.tool, self.arguments),) if self.tool else ()

    def messages(self) -> list[Message]:
        asked = prompt.from_teacher(self.teacher, self.recalled, untaught=self.untaught)
        after = [Message("tool", self.result), Message("assistant", self.then)]
        return [
            asked,
            Message("assistant", self.rocky, self.calls),
            *(after if self.result else []),
        ]


@with_config(STRICT)
@dataclass(frozen=True)
class _File:
    stages: dict[str, list[Annotated[tuple[Turn, ...], Field(min_length=1, max_length=20)]]]
    version: Annotated[int, Field(ge=1, le=1)] = 1


@dataclass(frozen=True)
class Dialogue:
    source: str  # the file's name
    stage: str
    turns: tuple[Turn, ...]

    @property
    def ends_on_call(self) -> bool:
        return bool(self.turns[-1].tool and not self.turns[-1].result)


def load_dialogues(persona: Persona, folder: Path | None = None) -> list[Dialogue]:
    folder = folder or paths.character_file("dialogues", DATA)
    stages = [*persona.tuned_prompts(), NEUTRAL]
    dialogues = []
    for file in sorted(folder.glob("[!.]*.yaml")):
        for stage, listed in read_yaml(file, _File).stages.items():
            if stage not in stages:
                raise RockyError(f"{file}: {unknown('stage', stage, stages)}")
            dialogues += [Dialogue(file.name, stage, turns) for turns in listed]
    if not dialogues:
        raise RockyError(f"{folder} holds no .yaml file with dialogues")
    return dialogues


def card_for(base: str, persona: Persona, dialogues: Sequence[Dialogue]) -> Card:
    tools = {turn.tool for each in dialogues for turn in each.turns if turn.tool}
    return Card(base, persona.tuned_prompts(), tuple(sorted(tools)))


def visits(
    dialogues: Sequence[Dialogue], persona: Persona, card: Card, chance: random.Random
) -> list[list[Message]]:
    """Every dialogue once, a few to a visit, as the tuned model will be shown them."""
    facts = {stage.name: stage.facts for stage in persona.growth}
    made = []
    for stage in dict.fromkeys(each.stage for each in dialogues):
        opening = prompt.opening(persona, facts.get(stage, 0))
        waiting = [each for each in dialogues if each.stage == stage]
        chance.shuffle(waiting)
        while waiting:
            visit = [NEUTRAL_PROMPT] if stage == NEUTRAL else card.shorten(opening)
            for _ in range(min(chance.randint(*_VISIT), len(waiting))):
                dialogue = waiting.pop()
                visit += [message for turn in dialogue.turns for message in turn.messages()]
                if dialogue.ends_on_call:
                    break
            made.append(visit)
    chance.shuffle(made)
    return made
