"""The dialogues and job examples to train on, and their prompts, made by the mind's own code."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, with_config

from rocky_brain.character.persona import Persona
from rocky_brain.llm.language_model import Message
from rocky_brain.llm.ollama_model import SLOT_LABELS
from rocky_common import paths
from rocky_common.data_files import STRICT, read_yaml
from rocky_common.errors import RockyError, unknown
from rocky_models.tuned_card import Card
from rocky_tuning import DATA, templates
from rocky_tuning.dialogue import ANY, NEUTRAL, NEUTRAL_PROMPT, Dialogue, Text, Turn, opening
from rocky_tuning.families import Family, borrowed_slots
from rocky_tuning.job_examples import (
    Extraction,
    JobExample,
    Request,
    instruction,
    request_questions,
)

# Dialogues in one visit. They share its prompt, and teach him to speak after a history.
_VISIT = (1, 5)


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
    slots: dict[str, str] = field(default_factory=dict)  # for the families of every file
    families: tuple[Family, ...] = ()
    version: Annotated[int, Field(ge=1, le=3)] = 3


TrainingData = Sequence[Dialogue | JobExample]


def load_training_data(persona: Persona, folder: Path | None = None) -> TrainingData:
    folder = folder or paths.character_file("dialogues", DATA)
    stages = [*persona.tuned_prompts(), NEUTRAL, ANY]
    files = {file: read_yaml(file, _File) for file in sorted(folder.glob("[!.]*.yaml"))}
    slots = borrowed_slots(persona) if any(each.families for each in files.values()) else {}
    for content in files.values():
        slots |= {name: templates.alternatives(text) for name, text in content.slots.items()}
    data: list[Dialogue | JobExample] = []
    for file, content in files.items():
        for stage, listed in content.stages.items():
            if stage not in stages:
                raise RockyError(f"{file}: {unknown('stage', stage, stages)}")
            data += [Dialogue(file.name, stage, turns) for turns in listed]
        data += [each.example(file.name) for each in content.facts]
        data += [
            JobExample(file.name, job, line, case, "yes" if request == meant else "no")
            for meant, lines in content.requests.items()
            for line in lines
            for request, (job, case) in request_questions(persona.unaddressed(line)).items()
        ]
        try:
            data += [each for x in content.families for each in x.examples(file.name, slots)]
        except ValueError as error:
            raise RockyError(f"{file}: {error}") from error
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


def epoch(
    data: TrainingData, persona: Persona, card: Card, chance: random.Random
) -> list[list[Message]]:
    """Everything once, as the tuned model will be shown it. A few dialogues make a visit."""
    facts = {stage.name: stage.facts for stage in persona.growth}
    # In Ollama, which label a job gets depends on the order in which the jobs first run.
    labels = (*SLOT_LABELS, *[""] * len(SLOT_LABELS))
    made = [each.messages(card, chance.choice(labels)) for each in job_examples_in(data)]
    by_stage: dict[str, list[Dialogue]] = {}
    for each in dialogues_in(data):
        stage = chance.choice(list(card.prompts)) if each.stage == ANY else each.stage
        by_stage.setdefault(stage, []).append(each)
    for stage, waiting in by_stage.items():
        chance.shuffle(waiting)
        while waiting:
            start = opening(persona, facts.get(stage, 0), waiting[-1].turns[0].speaker)
            visit = [NEUTRAL_PROMPT] if stage == NEUTRAL else card.shorten(start)
            for _ in range(min(chance.randint(*_VISIT), len(waiting))):
                visit += waiting.pop().messages(persona, chance)
            made.append(visit)
    chance.shuffle(made)
    return made
