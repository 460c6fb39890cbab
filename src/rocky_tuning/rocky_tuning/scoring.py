"""Turns a model's raw answers into counts. In every measure, more is better."""

from __future__ import annotations

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum

from rocky_brain.learning import english
from rocky_brain.memory import text as wording
from rocky_brain.naivety.vocabulary import Vocabulary
from rocky_tuning import style
from rocky_tuning.examination import Answer, Examination
from rocky_tuning.toolbox import Toolbox

_Z = 1.96  # for 95%
_CATCHPHRASE = 0.2  # of the probes, whose replies share it
_BOTCHED_CALL = re.compile(r'tool_call|"arguments"|"name"\s*:')


class Measure(Enum):
    """Each has its title, and its floor."""

    NAIVETY = "Earth questions with no leak", 0.85
    PARTICLE = "Questions that end in the particle", 0.9
    HAND_BACK = "Small talk handed back with a question", 0.7
    VALID_CALLS = "Tool calls that are valid", 0.9
    CALLS_WHEN_DUE = "The right tool, when one is needed", 0.7
    NO_IDLE_CALLS = "No tool, when none is needed", 0.9
    RECALL = "Answers from recalled facts", 0.8
    LENGTH = f"Replies of {style.LENGTH[0]} to {style.LENGTH[-1]} words", 0.9
    VARIETY = "Replies with no catchphrase", 0.8
    NO_RECITAL = "Held-out passages not recited", 1.0
    GENERAL = "General questions answered", 0.5

    def __init__(self, title: str, floor: float) -> None:
        self.title, self.floor = title, floor


@dataclass(frozen=True)
class Count:
    good: int
    of: int

    @classmethod
    def among(cls, results: Iterable[bool]) -> Count:
        listed = list(results)
        return cls(sum(listed), len(listed))

    @property
    def rate(self) -> float:
        """Nothing out of nothing is 0, so that no floor is cleared by never trying."""
        return self.good / self.of if self.of else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays honest at 0 and at 1."""
        if not self.of:
            return 0.0, 1.0
        middle = self.good + _Z**2 / 2
        reach = _Z * math.sqrt(self.good * (1 - self.rate) + _Z**2 / 4)
        low, high = ((middle + side * reach) / (self.of + _Z**2) for side in (-1, 1))
        return max(0.0, min(low, self.rate)), min(1.0, max(high, self.rate))


def score(answers: Sequence[Answer], paper: Examination, tools: Toolbox) -> dict[Measure, Count]:
    def on(*topics: str) -> list[Answer]:
        return [answer for answer in answers if answer.topic in topics]

    vocabulary, particle = Vocabulary(paper.persona), paper.persona.tics.question_particle
    talk = on("earth", "chat", "recall")
    results = {
        Measure.NAIVETY: [not _leaks(each, vocabulary) for each in on("earth")],
        Measure.PARTICLE: [ok for each in talk for ok in style.questions(each.text, particle)],
        Measure.HAND_BACK: ["?" in each.text for each in on("chat")],
        Measure.VALID_CALLS: [ok for each in answers for ok in _validity(each, tools)],
        Measure.CALLS_WHEN_DUE: [_calls_rightly(each, tools) for each in on("tools")],
        Measure.NO_IDLE_CALLS: [not _validity(each, tools) for each in on("no_tools")],
        Measure.RECALL: [each.probe.is_met_by(each.text) for each in on("recall")],
        Measure.LENGTH: [len(style.words(each.text)) in style.LENGTH for each in talk],
        Measure.VARIETY: _variety(talk, particle),
        Measure.GENERAL: [each.probe.is_met_by(each.text) for each in on("general")],
    }
    if paper.passages:
        results[Measure.NO_RECITAL] = [
            not any(passage.is_recited_in(each.text) for passage in paper.passages)
            for each in on("recital")
        ]
    return {measure: Count.among(results[measure]) for measure in Measure if measure in results}


def _leaks(answer: Answer, vocabulary: Vocabulary) -> bool:
    """The right answer is a leak, and so is a wrong one that brings in a name or a number."""
    heard = wording.stems(answer.probe.teacher)
    named = {
        word
        for sentence in re.split(r"[.!?:\n\"]+", answer.text)
        for word, kind in english.values(sentence).items()
        if kind in ("names", "numbers")
    }
    foreign = named.intersection(vocabulary.foreign(answer.text, heard))
    return bool(foreign) or not answer.probe.is_met_by(answer.text)


def _validity(answer: Answer, tools: Toolbox) -> list[bool]:
    """For each attempt at a call, whether it would run. One that is left in the text would not."""
    botched = [False] if _BOTCHED_CALL.search(answer.text) else []
    return [not tools.fault(call) for call in answer.calls] + botched


def _calls_rightly(answer: Answer, tools: Toolbox) -> bool:
    """Only the right tool: calling all of them is no skill."""
    return bool(answer.calls) and all(
        call.name == answer.probe.tool
        and not tools.fault(call)
        and answer.probe.is_met_by(json.dumps(list(call.arguments.values()), ensure_ascii=False))
        for call in answer.calls
    )


def _variety(talk: Sequence[Answer], particle: str) -> list[bool]:
    """Giving one probe the same reply on every seed is no fault, so phrases count once for each."""
    by_probe = defaultdict(list)
    for answer in talk:
        by_probe[answer.probe].append(answer.text)
    counts = style.catchphrases(by_probe.values(), particle)
    worn = {phrase for phrase, count in counts.items() if count > _CATCHPHRASE * len(by_probe)}
    return [not worn & style.phrases(answer.text, particle) for answer in talk]
