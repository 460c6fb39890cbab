"""Finds what would spoil a training run, or the gate's judgement of it, before it begins."""

from __future__ import annotations

import re
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence

from rocky_brain.character.persona import Persona
from rocky_brain.memory import text as memory_text
from rocky_tuning import style
from rocky_tuning.probes import Probes
from rocky_tuning.training_data import (
    NEUTRAL,
    Dialogue,
    TrainingData,
    dialogues_in,
    job_examples_in,
)

_CATCHPHRASE = 0.03  # of the replies
_OVERLAP = 0.7  # of the words in two lines together that are in both


def problems(data: TrainingData, persona: Persona, probes: Probes) -> Iterator[str]:
    dialogues, examples = dialogues_in(data), job_examples_in(data)
    lines = (probe.teacher for probe in probes.for_replies + probes.for_jobs)
    asked = {line: set(memory_text.words(line)) for line in lines}
    for dialogue in dialogues:
        for turn in dialogue.turns:
            found = [*_overlaps(turn.teacher, asked)]
            if not turn.rocky:
                found.append("there is no reply")
            elif dialogue.stage != NEUTRAL:
                found += _out_of_character(turn.rocky, persona)
            yield from (f"{dialogue.source}: {turn.teacher[:60]!r}: {each}" for each in found)
    for example in examples:
        found = [*_overlaps(example.said, asked)]
        yield from (f"{example.source}: {example.said[:60]!r}: {each}" for each in found)
    cases = Counter((each.job, each.case) for each in examples)
    yield from (f"{n} examples have {case[:60]!r}" for (_, case), n in cases.items() if n > 1)
    openings = Counter(
        (each.stage == NEUTRAL, each.turns[0].messages()[0].content) for each in dialogues
    )
    yield from (
        f"{n} dialogues open with {text[:60]!r}" for (_, text), n in openings.items() if n > 1
    )
    replies = _replies(dialogues)
    for phrase, count in _catchphrases(replies, persona).most_common(5):
        if count > max(3, _CATCHPHRASE * len(replies)):
            yield f"{phrase!r} is a catchphrase: it is in {count} of {len(replies)} replies"


def summary(data: TrainingData, persona: Persona) -> str:
    dialogues, jobs = dialogues_in(data), Counter(each.job for each in job_examples_in(data))
    stages = Counter(each.stage for each in dialogues)
    lines = [
        f"{len(dialogues)} dialogues: " + ", ".join(f"{n} {name}" for name, n in stages.items()),
        f"{sum(len(each.turns) for each in dialogues)} turns",
        *(f"{n} examples of the {job} job" for job, n in jobs.items()),
    ]
    if replies := _replies(dialogues):
        lengths = [len(style.words(reply)) for reply in replies]
        counts = _catchphrases(replies, persona)
        phrase = max(sorted(counts), key=counts.__getitem__)
        middle = statistics.median(lengths)
        lines += [
            f"replies of {min(lengths)} to {max(lengths)} words, median {middle:g}",
            f"commonest phrase: {phrase!r}, in {counts[phrase]} of {len(replies)} replies",
        ]
    return "\n".join(lines)


def _replies(dialogues: Sequence[Dialogue]) -> list[str]:
    return [t.rocky for each in dialogues if each.stage != NEUTRAL for t in each.turns if t.rocky]


def _catchphrases(replies: list[str], persona: Persona) -> Counter[str]:
    return style.catchphrases(([each] for each in replies), persona.tics.question_particle)


def _overlaps(line: str, asked: dict[str, set[str]]) -> Iterator[str]:
    said = set(memory_text.words(line))
    for probe, words in asked.items():
        if len(said & words) >= _OVERLAP * len(said | words):
            yield f"too like the gate's probe {probe!r}"


def _out_of_character(reply: str, persona: Persona) -> Iterator[str]:
    if (length := len(style.words(reply))) not in style.LENGTH:
        yield f"the reply has {length} words, not {style.LENGTH[0]} to {style.LENGTH[-1]}"
    if not all(style.questions(reply, particle := persona.tics.question_particle)):
        yield f"a question does not end in ', {particle}?'"
    if reply.startswith("["):
        yield "the reply opens with a tag, which delays its first word"
    yield from (
        f"unknown tag [{x}]" for x in re.findall(r"\[(.*?)\]", reply) if x not in persona.tags
    )
