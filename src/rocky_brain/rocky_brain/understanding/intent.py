"""What a turn is for, by a classifier over its sentence vector. It takes a few milliseconds."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum, auto

from rocky_brain import DATA
from rocky_brain.intents.classifier import IntentClassifier
from rocky_brain.intents.encoder import Encoder

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)\s+")
_MOST_SENTENCES = 4  # of a long turn that are classified singly: the last ones
_QUESTION_BIAS = {"?": 1.3, ".": 0.2, "!": 0.2}  # by a sentence's last character
_MAY_BE = 0.12  # the probability from which a request is put to the language model


class Intent(StrEnum):
    """The labels of the examples in data/turn_intents/."""

    EARTH_QUESTION = auto()
    PERSONAL_QUESTION = auto()
    QUESTION_ABOUT_BEFORE = auto()
    QUESTION_ABOUT_TALK = auto()
    CLOCK_QUESTION = auto()
    QUESTION_ABOUT_HIM = auto()
    REASONING = auto()
    SUM = auto()
    STORY_REQUEST = auto()
    PLAY = auto()
    IMPOSSIBLE_REQUEST = auto()
    LOOK_REQUEST = auto()
    FORGET_REQUEST = auto()
    BEDTIME = auto()
    GREETING = auto()
    FAREWELL = auto()
    LULL = auto()
    CONFIRMATION = auto()
    BAD_NEWS = auto()
    SECRET = auto()
    STATEMENT = auto()

    @property
    def asks_memory(self) -> bool:
        return self in (self.EARTH_QUESTION, self.PERSONAL_QUESTION, self.QUESTION_ABOUT_BEFORE)

    @property
    def tells(self) -> bool:
        return self in (self.STATEMENT, self.BAD_NEWS, self.SECRET)


_REQUESTS = (Intent.FORGET_REQUEST, Intent.BEDTIME, Intent.LOOK_REQUEST)
_FILLERS = (Intent.GREETING, Intent.LULL, Intent.CONFIRMATION)


@dataclass(frozen=True)
class Reading:
    intent: Intent
    #: The sentence that has that intent.
    point: str
    #: It may ask him to forget, look or keep watch, which the language model is to decide.
    may_request: bool


class IntentReader:
    def __init__(self, encoder: Encoder | None) -> None:
        self._classifier = IntentClassifier(DATA / "turn_intents", encoder)

    def read(self, heard: str) -> Reading:
        """A turn is about its last sentence that is more than a greeting or a filler."""
        each = {text: self._odds(text) for text in sentences(heard)[-_MOST_SENTENCES:] or [heard]}
        weighty = [text for text, odds in each.items() if next(iter(odds)) not in _FILLERS]
        point = (weighty or list(each))[-1]
        whole = self._odds(" ".join(weighty)) if weighty[1:] else each[point]
        intent = _likeliest(point, {kind: (whole[kind] + each[point][kind]) / 2 for kind in whole})
        asked = [text for text in weighty if text.endswith("?")]
        if asked and intent.tells and next(iter(whole)).asks_memory:
            intent, point = next(iter(whole)), asked[-1]  # "What's my code? I've lost it."
        may_request = any(odds[kind] > _MAY_BE for odds in each.values() for kind in _REQUESTS)
        return Reading(intent, point, may_request)

    def is_private(self, fact: str) -> bool:
        """It is not to be volunteered, since whoever else is in the room would hear."""
        return self._odds(fact)[Intent.SECRET] > _MAY_BE

    def _odds(self, text: str) -> dict[Intent, float]:
        return {Intent(label): p for label, p in self._classifier.probabilities(text).items()}


def _likeliest(sentence: str, odds: dict[Intent, float]) -> Intent:
    """In doubt a question is put to memory, since one that is missed may leak or be made up."""
    bias = _QUESTION_BIAS.get(sentence[-1:], 1.0)
    return max(odds, key=lambda intent: odds[intent] * (bias if intent.asks_memory else 1))


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text.strip()) if each]
