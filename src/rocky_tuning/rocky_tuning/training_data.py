"""The dialogues and job examples to train on, and their prompts, made by the mind's own code."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, with_config

from rocky_brain.character.persona import Example, Persona
from rocky_brain.llm.language_model import Message
from rocky_brain.llm.ollama_model import SLOT_LABELS
from rocky_brain.mind import prompt
from rocky_brain.understanding.jobs import Job
from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml
from rocky_common.errors import RockyError, unknown
from rocky_models.tuned_card import Card
from rocky_tuning import DATA
from rocky_tuning.job_examples import Extraction, JobExample, Request, Text, instruction

#: In place of a growth stage: no character at all.
NEUTRAL = "neutral"
NEUTRAL_PROMPT = Message("system", "You are a helpful assistant.")

# Dialogues in one visit. They share its prompt, and teach him to speak after a history.
_VISIT = (2, 6)


@with_config(STRICT)
@dataclass(frozen=True)
class Turn:
    teacher: Text
    rocky: Text = ""
    recalled: tuple[Text, ...] = ()
    untaught: bool = False

    def messages(self) -> list[Message]:
        return [prompt.from_example(Example(**vars(self))), Message("assistant", self.rocky)]


def _without_tools(turn: Any) -> Any:
    if isinstance(turn, dict) and "tool" in turn:
        raise ValueError(
            "the model no longer calls tools. Delete `tool`, `arguments` and `result`, join `then` "
            "to `rocky`, and teach `facts` and `requests` as docs/tuning.md shows"
        )
    return turn


_Turn = Annotated[Turn, BeforeValidator(_without_tools)]
_Turns = Annotated[tuple[_Turn, ...], Field(min_length=1, max_length=20)]


@with_config(STRICT)
@dataclass(frozen=True)
class _File:
    stages: dict[str, list[_Turns]] = field(default_factory=dict)
    facts: tuple[Extraction, ...] = ()
    requests: dict[Request, list[Text]] = field(default_factory=dict)
    version: Annotated[int, Field(ge=1, le=2)] = 2


@dataclass(frozen=True)
class Dialogue:
    source: str  # the file's name
    stage: str
    turns: tuple[Turn, ...]


TrainingData = Sequence[Dialogue | JobExample]


def load_training_data(persona: Persona, folder: Path | None = None) -> TrainingData:
    folder = folder or paths.character_file("dialogues", DATA)
    stages = [*persona.tuned_prompts(), NEUTRAL]
    data: list[Dialogue | JobExample] = []
    for file in sorted(folder.glob("[!.]*.yaml")):
        content = read_yaml(file, _File)
        for stage, listed in content.stages.items():
            if stage not in stages:
                raise RockyError(f"{file}: {unknown('stage', stage, stages)}")
            data += [Dialogue(file.name, stage, turns) for turns in listed]
        data += [each.example(file.name) for each in content.facts]
        for option, lines in content.requests.items():
            data += [
                JobExample(file.name, Job.REQUEST, line, persona.unaddressed(line), option)
                for line in lines
            ]
    if not dialogues_in(data):
        raise RockyError(f"{folder} holds no .yaml file with dialogues")
    return data


def dialogues_in(data: TrainingData) -> list[Dialogue]:
    return [each for each in data if isinstance(each, Dialogue)]


def job_examples_in(data: TrainingData) -> list[JobExample]:
    return [each for each in data if isinstance(each, JobExample)]


def card_for(base: str, persona: Persona, data: TrainingData) -> Card:
    jobs = {instruction(each.job): f"Job: {each.job}." for each in job_examples_in(data)}
    return Card(base, persona.tuned_prompts(), jobs)


def opening(persona: Persona, facts: int) -> list[Message]:
    """All that comes before the first words of a visit."""
    return [*prompt.opening(persona, facts), prompt.visit_begins("")]


def epoch(
    data: TrainingData, persona: Persona, card: Card, chance: random.Random
) -> list[list[Message]]:
    """Everything once, as the tuned model will be shown it. A few dialogues make a visit."""
    dialogues, facts = dialogues_in(data), {stage.name: stage.facts for stage in persona.growth}
    # Which label a job gets, if any, depends on the order in which the jobs first run.
    made = [
        each.messages(card, chance.choice(("", *SLOT_LABELS))) for each in job_examples_in(data)
    ]
    for stage in dict.fromkeys(each.stage for each in dialogues):
        in_character = card.shorten(opening(persona, facts.get(stage, 0)))
        waiting = [each for each in dialogues if each.stage == stage]
        chance.shuffle(waiting)
        while waiting:
            visit = [NEUTRAL_PROMPT] if stage == NEUTRAL else list(in_character)
            for _ in range(min(chance.randint(*_VISIT), len(waiting))):
                visit += [message for turn in waiting.pop().turns for message in turn.messages()]
            made.append(visit)
    chance.shuffle(made)
    return made
