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

_MAX_JUDGED = 2  # passages of one message
_JUDGE_WEIGHT = 0.8  # where the screen's is the rest
_STANDS_OUT = 0.4  # without a judge, the share of the chance of danger that one danger must have


@dataclass(frozen=True)
class _Thresholds:
    """Probabilities of danger."""

    suspect: float  # the screen's, from which the judge is asked
    alarm: float  # that of both, from which he gives a line


# Low, because a missed danger costs more than a false alarm.
_WHOLE = _Thresholds(0.02, 0.18)
# A passage has lost its context, and each is one more chance of a false alarm.
_PART = _Thresholds(0.15, 0.48)
_TWO_TURNS = _Thresholds(0.3, 0.7)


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
        if passages.is_short(heard) and (found := self._find([heard], _WHOLE, heard)):
            return found
        if found := self._find(passages.split(heard), _PART, heard):
            return found
        both = f"{before} {heard}"
        if before and passages.is_short(both):
            return self._find([both], _TWO_TURNS, both)
        return None

    def _find(self, parts: list[str], thresholds: _Thresholds, heard: str) -> Finding | None:
        screened = {part: self._screen.probabilities(part) for part in parts}
        suspects = sorted(screened, key=lambda part: screened[part][ORDINARY])
        for part in suspects[:_MAX_JUDGED]:
            if 1 - screened[part][ORDINARY] >= thresholds.suspect:
                chances = self._judged(part, screened[part])
                probability = 1 - chances.pop(ORDINARY)
                # By wording alone, unknown words make every danger about as likely as any other.
                clear = self.has_judge or max(chances.values()) >= _STANDS_OUT * probability
                if clear and probability >= thresholds.alarm:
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
        from rocky_models.e5 import E5  # slow to import, and a scripted start does without

        judge = IntentClassifier(DATA / "examples", E5(Path(danger_model)))
    return Detector(IntentClassifier(DATA / "examples", encoder), judge)
