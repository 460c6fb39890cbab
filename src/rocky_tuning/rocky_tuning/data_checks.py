"""Finds what would spoil a training run, or the gate's judgement of it, before it begins."""

from __future__ import annotations

import re
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence

from rocky_brain.character.persona import Persona
from rocky_brain.memory import text as memory_text
from rocky_tuning import style
from rocky_tuning.dialogue import NEUTRAL, Dialogue, Turn
from rocky_tuning.job_examples import JobExample
from rocky_tuning.probes import Probes
from rocky_tuning.training_data import TrainingData, dialogues_in, job_examples_in

_CATCHPHRASE = 0.03  # of the replies
_OVERLAP = 0.7  # of the words in two lines together that are in both
_STORY_LENGTH = range(style.LENGTH.start, 3 * style.LENGTH.stop)


class _ProbeLines:
    def __init__(self, probes: Probes) -> None:
        self._words = {line: set(memory_text.words(line)) for line in probes.lines}
        self._stems = {frozenset(memory_text.stems(line)) for line in probes.lines}

    def like(self, line: str) -> Iterator[str]:
        said = set(memory_text.words(line))
        for probe, words in self._words.items():
            if (shared := len(said & words)) >= _OVERLAP * (len(said) + len(words) - shared):
                yield f"too like the gate's probe {probe!r}"

    def reworded_by(self, line: str) -> bool:
        stems = memory_text.stems(line)
        return len(stems) > 1 and any(len(x) > 1 and x <= stems for x in self._stems)


def apart_from(probes: Probes, data: TrainingData) -> TrainingData:
    """Without what a family has happened to make that is like a probe, or is there already."""
    lines = _ProbeLines(probes)
    seen = {_key(each) for each in data if not each.template}
    kept = []
    for each in data:
        said = [x.teacher for x in each.turns] if isinstance(each, Dialogue) else [each.said]
        if each.template:
            if _key(each) in seen or any(any(lines.like(x)) or lines.reworded_by(x) for x in said):
                continue
            seen.add(_key(each))
        kept.append(each)
    return kept


def problems(data: TrainingData, persona: Persona, probes: Probes) -> Iterator[str]:
    dialogues, examples, lines = dialogues_in(data), job_examples_in(data), _ProbeLines(probes)
    for dialogue in dialogues:
        for turn in dialogue.turns:
            found = [] if dialogue.template else [*lines.like(turn.teacher)]
            if not turn.rocky:
                found.append("there is no reply")
            elif dialogue.stage != NEUTRAL:
                found += _out_of_character(turn, persona)
            yield from (f"{dialogue.source}: {turn.teacher[:60]!r}: {each}" for each in found)
    for example in examples:
        found = [] if example.template else [*lines.like(example.said)]
        yield from (f"{example.source}: {example.said[:60]!r}: {each}" for each in found)
    cases = Counter(map(_key, examples))
    yield from (f"{n} examples have {case[:60]!r}" for (_, case), n in cases.items() if n > 1)
    openings = Counter(_key(each) for each in dialogues if not each.template)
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


def _key(example: Dialogue | JobExample) -> tuple[str, str]:
    """What it asks. A family may answer one opening in several ways."""
    if isinstance(example, JobExample):
        return example.job, example.case
    first = example.turns[0]
    answer = first.rocky if example.template else ""
    return NEUTRAL * (example.stage == NEUTRAL), first.message().content + answer


def _out_of_character(turn: Turn, persona: Persona) -> Iterator[str]:
    reply, allowed = turn.rocky, _STORY_LENGTH if turn.cue == "story" else style.LENGTH
    if (length := len(style.words(reply))) not in allowed:
        yield f"the reply has {length} words, not {allowed[0]} to {allowed[-1]}"
    if reply.startswith("["):
        yield "the reply opens with a tag, which delays its first word"
    yield from (
        f"unknown tag [{x}]" for x in re.findall(r"\[(.*?)\]", reply) if x not in persona.tags
    )
