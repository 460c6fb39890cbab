"""Facts about twenty people, with questions that they answer, for `rocky bench memory`."""

from __future__ import annotations

import json
import random
import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rocky_common.data_files import read_yaml
from rocky_common.errors import RockyError

DATA = Path(__file__).parent / "data"
_LINE_ID = re.compile(r"D\d+:\d+")
_UNANSWERABLE = 5  # LoCoMo's category for questions that have no answer


@dataclass(frozen=True)
class Query:
    text: str
    answers: frozenset[str]
    held_out: bool


@dataclass
class FactSet:
    name: str
    facts: list[str] = field(default_factory=list)
    queries: list[Query] = field(default_factory=list)


@dataclass(frozen=True)
class _Templates:
    people: list[str]
    slots: dict[str, list[str]]
    topics: list[str]


def people() -> FactSet:
    templates = read_yaml(DATA / "people.yaml", _Templates)
    chance = random.Random(0)
    made = FactSet("model-written templates")
    for person in templates.people:
        for number, topic in enumerate(templates.topics):
            slots = {slot: chance.choice(values) for slot, values in templates.slots.items()}
            fact, near_miss, question = topic.format(p=person, **slots).split(" | ")
            made.facts += [fact, near_miss]
            made.queries.append(Query(question, frozenset([fact]), held_out=number % 2 == 1))
    chance.shuffle(made.facts)
    return made


def locomo(path: Path) -> FactSet:
    """LoCoMo's observations (Maharana et al., 2024). Every second conversation is held out.

    A fact answers a question if it was drawn from a line that the question cites as evidence.
    """
    made = FactSet("LoCoMo")
    try:
        for number, conversation in enumerate(_conversations(path)):
            by_line = defaultdict(set)
            for text, lines in _observations(conversation):
                made.facts.append(text)
                for line in _LINE_ID.findall(str(lines)):
                    by_line[line].add(text)
            for asked in conversation["qa"]:
                cited = _LINE_ID.findall(str(asked.get("evidence")))
                answers = frozenset(text for line in cited for text in by_line[line])
                if answers and asked["category"] != _UNANSWERABLE:
                    made.queries.append(Query(asked["question"], answers, number % 2 == 1))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise RockyError(f"{path} is not LoCoMo's locomo10.json or locomo10.zip") from error
    return made


def _conversations(path: Path) -> list[Any]:
    if not zipfile.is_zipfile(path):
        return list(json.loads(path.read_bytes()))
    with zipfile.ZipFile(path) as zipped:
        names = sorted(name for name in zipped.namelist() if re.search(r"/\d+\.json$", name))
        return [json.loads(zipped.read(name)) for name in names]


def _observations(conversation: dict[str, Any]) -> list[Any]:
    sessions = conversation.get("observation", conversation)
    kept = (speakers for key, speakers in sessions.items() if key.endswith("_observation"))
    return [each for speakers in kept for observed in speakers.values() for each in observed]
