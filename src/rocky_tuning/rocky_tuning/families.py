"""Families of training examples, each made from a line such as `what is said => the answer`."""

from __future__ import annotations

import functools
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError, with_config

import rocky_brain
import rocky_skills.prompts
from rocky_brain.character.persona import Persona
from rocky_common.data_files import STRICT, read_yaml
from rocky_tuning import templates
from rocky_tuning.dialogue import ANY, NEUTRAL, Dialogue, Turn
from rocky_tuning.job_examples import Extraction, JobExample

_FIELD = re.compile(r"\[(\w+)(?:: ([^\]]*))?\]")
_LISTS = ("recalled", "others")
_adapter = functools.cache(TypeAdapter)


@with_config(STRICT)
@dataclass(frozen=True)
class Family:
    lines: str
    job: str = "reply"  # or `neutral`, or the name of a background job
    times: Annotated[int, Field(ge=1, le=1000)] = 1  # that each line is filled in
    case: str = "%s"  # goes round what is before the arrow, with a %s for each ` ; ` part
    answer: str = "%s"  # goes round what is after it, where `-` stands for nothing

    def examples(self, source: str, slots: templates.Slots) -> Iterator[Dialogue | JobExample]:
        """The same ones every time, and none twice."""
        for line in filter(None, map(str.strip, self.lines.splitlines())):
            chance = random.Random(line)
            try:
                asked, answer = line.split(" => ", 1)
                whole = f"{self.case % tuple(asked.split(' ; '))} => {answer}"
                texts = [templates.filled(whole, slots, chance) for _ in range(self.times)]
                yield from (self._example(source, line, text) for text in dict.fromkeys(texts))
            except ValidationError as error:
                first = error.errors()[0]
                problem = " ".join([*map(str, first["loc"]), first["msg"]])
                raise ValueError(f"{line[:60]!r}: {problem}") from error
            except (ValueError, TypeError) as error:
                problem = str(error) if " => " in line else "it has no ` => `"
                raise ValueError(f"{line[:60]!r}: {problem}") from error

    def _example(self, source: str, line: str, text: str) -> Dialogue | JobExample:
        if self.job in ("reply", NEUTRAL):
            pairs = (turn.split(" => ") for turn in text.split(" // "))
            turns = tuple(_read(Turn, "teacher", said, rocky=reply) for said, reply in pairs)
            return Dialogue(source, ANY if self.job == "reply" else NEUTRAL, turns, line)
        asked, answer = text.split(" => ")
        if self.job == "extract":
            heading, _, facts = answer.partition(": ")
            kind, _, topic = heading.partition(" ")
            listed = facts.split(" + ") if facts else ()
            made: Extraction = _read(
                Extraction, "said", asked, kind=kind, topic=topic, facts=listed
            )
            return made.example(source, line)
        case = asked.replace(" // ", "\n")
        said = next(iter(re.findall(r'"(.*)"', case)), case)
        return JobExample(
            source, self.job, said, case, self.answer % ("" if answer == "-" else answer), line
        )


def borrowed_slots(persona: Persona) -> dict[str, list[str]]:
    """The lines to which the classifiers of turns, requests and dangers are fitted, by label."""
    slots = {"wonder": list(persona.wonders)} if persona.wonders else {}
    folders = {
        rocky_brain.DATA / "turn_intents": "any",
        rocky_skills.prompts.DATA / "requests": "any",
        rocky_brain.DATA / "safety" / "examples": "danger",
    }
    for folder, prefix in folders.items():
        for file in sorted(folder.glob("*.yaml")):
            for label, lines in read_yaml(file, dict[str, list[str]]).items():
                plain = [each for each in lines if not re.search(r'[][{}/"|%]', each)]
                slots.setdefault(f"{prefix}_{label.split()[0]}", []).extend(plain)
    return slots


def _read(shape: Any, key: str, said: str, **more: object) -> Any:
    """`[name: value]` anywhere in what is said sets that field, and `[name]` makes it true."""
    fields = {
        name: value.split(" + ") if name in _LISTS else value or True
        for name, value in _FIELD.findall(said)
    }
    return _adapter(shape).validate_python(fields | more | {key: _FIELD.sub("", said).strip()})
