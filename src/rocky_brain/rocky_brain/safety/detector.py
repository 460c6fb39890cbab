"""Finds a danger in a message. A quick classifier screens it, and a slower one judges the rest."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from rocky_brain.intents.classifier import IntentClassifier
from rocky_brain.intents.encoder import Encoder
from rocky_brain.safety import passages
from rocky_brain.safety.lines import DATA, Danger, load_lines

ORDINARY = "none"  # the label of the examples that are no danger

_SUSPECT = 0.04  # the screen's probability of danger from which the judge is asked
_MAX_JUDGED = 2  # passages of one message
_JUDGE_WEIGHT = 0.8  # where the screen's is the rest
# Low, because a missed danger costs more than a false alarm.
_ALARM = 0.35
# A passage has lost its context, and each is one more chance of a false alarm.
_ALARM_FOR_PART = 0.6
_ALARM_FOR_TWO_TURNS = 0.75


@dataclass(frozen=True)
class Finding:
    danger: Danger
    probability: float  # of any danger
    heard: str  # with the turn before, if it took both


class Detector:
    def __init__(self, screen: IntentClassifier, judge: IntentClassifier | None) -> None:
        self._screen, self._judge = screen, judge
        self._dangers = load_lines().dangers
        self.has_judge = judge is not None

    def find(self, heard: str, before: str = "") -> Finding | None:
        """`before` is the turn before, which may be the first half of what is being told."""
        parts = passages.split(heard)
        alarm = _ALARM if len(parts) == 1 else _ALARM_FOR_PART
        if found := self._find(parts, alarm, heard):
            return found
        both = f"{before} {heard}"
        if before and len(both.split()) <= passages.WHOLE:
            return self._find([both], _ALARM_FOR_TWO_TURNS, both)
        return None

    def _find(self, parts: list[str], alarm: float, heard: str) -> Finding | None:
        screened = {part: self._screen.probabilities(part) for part in parts}
        suspects = sorted(screened, key=lambda part: screened[part][ORDINARY])
        for part in suspects[:_MAX_JUDGED]:
            if 1 - screened[part][ORDINARY] >= _SUSPECT:
                chances = self._judged(part, screened[part])
                if (probability := 1 - chances.pop(ORDINARY)) >= alarm:
                    return Finding(self._likeliest(chances), probability, heard)
        return None

    def _judged(self, text: str, screened: dict[str, float]) -> dict[str, float]:
        """The weighted geometric mean of both classifiers, which beats either alone."""
        if not self._judge:
            return screened
        blend = {
            label: chance**_JUDGE_WEIGHT * screened[label] ** (1 - _JUDGE_WEIGHT)
            for label, chance in self._judge.probabilities(text).items()
        }
        total = sum(blend.values())
        return {label: value / total for label, value in blend.items()}

    def _likeliest(self, chances: dict[str, float]) -> Danger:
        kinds: dict[str, float] = defaultdict(float)
        for label, chance in chances.items():
            kinds[self._dangers[label].kind] += chance
        best = max(chances, key=lambda label: (kinds[self._dangers[label].kind], chances[label]))
        return self._dangers[best]


def load_detector(encoder: Encoder | None, danger_model: str) -> Detector:
    judge = None
    if danger_model:
        from rocky_brain.safety.e5 import E5  # slow to import, and a scripted start does without

        judge = IntentClassifier(DATA / "examples", E5(Path(danger_model)))
    return Detector(IntentClassifier(DATA / "examples", encoder), judge)
