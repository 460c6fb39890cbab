"""Finds what would spoil a training run, or the gate's judgement of it, before it begins."""

from __future__ import annotations

import re
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence

from rocky_brain.character.persona import Persona
from rocky_brain.memory import text as wording
from rocky_tuning import style
from rocky_tuning.dialogues import NEUTRAL, Dialogue, Turn
from rocky_tuning.probes import Probes
from rocky_tuning.toolbox import Toolbox

_CATCHPHRASE = 0.03  # of the replies
_OVERLAP = 0.7  # of the words in two lines together that are in both


def problems(
    dialogues: Sequence[Dialogue], persona: Persona, probes: Probes, tools: Toolbox
) -> Iterator[str]:
    asked = {probe.teacher: set(wording.words(probe.teacher)) for probe in probes.all()}
    for dialogue in dialogues:
        for turn in dialogue.turns:
            found = [*_overlaps(turn, asked), *_misuse(turn, tools, turn is dialogue.turns[-1])]
            if dialogue.stage != NEUTRAL and not (turn.tool and not turn.result):
                found += _out_of_character(turn.said, persona)
            yield from (f"{dialogue.source}: {turn.teacher[:60]!r}: {each}" for each in found)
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


def summary(dialogues: Sequence[Dialogue], persona: Persona) -> str:
    stages = Counter(each.stage for each in dialogues)
    turns = [turn for each in dialogues for turn in each.turns]
    lines = [
        f"{len(dialogues)} dialogues: " + ", ".join(f"{n} {name}" for name, n in stages.items()),
        f"{len(turns)} turns, {sum(bool(turn.tool) for turn in turns)} with a tool call",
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
    return [t.said for each in dialogues if each.stage != NEUTRAL for t in each.turns if t.said]


def _catchphrases(replies: list[str], persona: Persona) -> Counter[str]:
    return style.catchphrases(([each] for each in replies), persona.tics.question_particle)


def _overlaps(turn: Turn, asked: dict[str, set[str]]) -> Iterator[str]:
    said = set(wording.words(turn.teacher))
    for probe, words in asked.items():
        if len(said & words) >= _OVERLAP * len(said | words):
            yield f"too like the gate's probe {probe!r}"


def _misuse(turn: Turn, tools: Toolbox, is_last: bool) -> Iterator[str]:
    yield from filter(None, map(tools.fault, turn.calls))
    if not (turn.rocky or turn.tool):
        yield "there is no reply"
    if (turn.result or turn.arguments) and not turn.tool:
        yield "`result` and `arguments` need a `tool`"
    if bool(turn.then) != bool(turn.result):
        yield "`result` and `then` go together"
    if turn.tool and not (turn.result or is_last):
        yield "a call with no `result` must end its dialogue"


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
