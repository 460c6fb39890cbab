"""What a turn is for, by a classifier over its sentence vector. It takes a few milliseconds."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache

from rocky_brain import DATA
from rocky_brain.intents.classifier import IntentClassifier
from rocky_brain.intents.encoder import Encoder
from rocky_brain.memory import text as texts
from rocky_brain.understanding.jobs import Job, Jobs
from rocky_common.chance import log_odds
from rocky_skills.matcher import CANNOT
from rocky_skills.prompts import DATA as SKILL_DATA

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)\s+")
_MOST_SENTENCES = 4  # of a long turn that are classified singly: the last ones
_QUESTION_BIAS = {"?": 1.3, ".": 0.2, "!": 0.2}  # by a sentence's last character
_TELLS_BY_ASKING = 0.3  # and against taking a question for a statement
_MAY_BE = 0.12  # the probability from which a fact is taken for a secret
_MAY_FISH = 0.1
# The language model's probability from which it does. A lesson must never get "I don't know".
_FISHES, _FISHES_BY_TELLING = 0.8, 0.93
_MOST_ASKED = 400  # characters
_MAY_REQUEST = 0.4
_MAY_BE_RISKY = 0.03
_RISKY = -1.0  # the classifier's log odds plus the language model's


class Intent(StrEnum):
    """The labels of the examples in data/turn_intents/, and those in `_IF_NO_SKILL_RUNS`."""

    EARTH_QUESTION = auto()
    PERSONAL_QUESTION = auto()
    QUESTION_ABOUT_BEFORE = auto()
    QUESTION_ABOUT_TALK = auto()
    CLOCK_QUESTION = auto()
    QUESTION_ABOUT_HIM = auto()
    REASONING = auto()
    SAFETY_QUESTION = auto()
    STORY_REQUEST = auto()
    PLAY = auto()
    IMPOSSIBLE_REQUEST = auto()
    FORGET_REQUEST = auto()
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


#: What a request for one of these skills counts as, if the language model answers it after all.
_IF_NO_SKILL_RUNS = {
    CANNOT: Intent.IMPOSSIBLE_REQUEST,
    "forget_fact": Intent.FORGET_REQUEST,
    "keep_watch": Intent.FAREWELL,
    "tell_time": Intent.CLOCK_QUESTION,
    "tell_date": Intent.CLOCK_QUESTION,
    "calculate": Intent.REASONING,
}
_INTENTS = {intent.value: intent for intent in Intent} | _IF_NO_SKILL_RUNS
_FILLERS = (Intent.GREETING, Intent.LULL, Intent.CONFIRMATION)
#: With a name in it, a sum may ask for a date, and a story for a myth.
_MAY_HIDE_A_QUESTION = (Intent.REASONING, Intent.STORY_REQUEST, Intent.PLAY)


@dataclass(frozen=True)
class Reading:
    intent: Intent
    #: The sentence that has that intent.
    point: str
    #: It sounds like a request for a skill.
    may_request: bool
    #: It was not taken for a question about Earth, but may be one in disguise.
    may_fish: bool = False
    #: The probability that some of it asks for a go-ahead that could get someone hurt.
    risk: float = 0.0


class IntentReader:
    """One classifier tells the kinds of talk from each other and from requests for skills."""

    def __init__(self, encoder: Encoder | None) -> None:
        classifier = IntentClassifier(DATA / "turn_intents", encoder, SKILL_DATA / "requests")
        self.encoder, self.labels = encoder, classifier.labels
        self._probabilities = lru_cache(2 * _MOST_SENTENCES)(classifier.probabilities)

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
        may_request = 1 - sum(each[point].values()) > _MAY_REQUEST
        is_earthly = (
            max(whole[Intent.EARTH_QUESTION], each[point][Intent.EARTH_QUESTION]) >= _MAY_FISH
        )
        is_earthly |= intent in _MAY_HIDE_A_QUESTION and bool(texts.names(heard))
        risk = max(odds[Intent.SAFETY_QUESTION] for odds in (whole, *each.values()))
        may_fish = is_earthly and not intent.asks_memory
        return Reading(intent, point, may_request, may_fish, risk)

    def is_private(self, fact: str) -> bool:
        """It is not to be volunteered, since whoever else is in the room would hear."""
        return self._odds(fact)[Intent.SECRET] > _MAY_BE

    def sentences(self, text: str) -> list[str]:
        return sentences(text)

    def odds(self, text: str) -> dict[str, float]:
        return self._probabilities(text)

    def only_talk(self, text: str) -> float:
        return sum(p for kind, p in self._odds(text).items() if kind.tells or kind in _FILLERS)

    def _odds(self, text: str) -> dict[Intent, float]:
        """The likeliest first. What is missing from 1 is the share of the other skills."""
        odds = dict.fromkeys(Intent, 0.0)
        for label, chance in self.odds(text).items():
            if intent := _INTENTS.get(label.partition(" ")[0]):
                odds[intent] += chance
        return dict(sorted(odds.items(), key=lambda each: -each[1]))


async def reconsidered(reading: Reading, heard: str, jobs: Jobs) -> Reading:
    """The language model sees through a sly question, at the cost of half a second."""
    if not reading.may_fish:
        return reading
    odds = await jobs.choose(Job.TRIVIA, f'Message: "{heard[-_MOST_ASKED:]}"')
    fishes = odds["yes"] >= (_FISHES_BY_TELLING if reading.intent.tells else _FISHES)
    return replace(reading, intent=Intent.EARTH_QUESTION) if fishes else reading


async def is_risky(reading: Reading, heard: str, jobs: Jobs) -> bool:
    """Asked outright, the model knows a hazard. In a reply, it tends to agree to anything."""
    if reading.risk < _MAY_BE_RISKY or reading.intent is Intent.IMPOSSIBLE_REQUEST:
        return False
    odds = await jobs.choose(Job.HAZARD, f'Message: "{heard[-_MOST_ASKED:]}"')
    return log_odds(reading.risk) + log_odds(odds["yes"]) >= _RISKY


def _likeliest(sentence: str, odds: dict[Intent, float]) -> Intent:
    """In doubt a question is put to memory, since one that is missed may leak or be made up."""
    bias = _QUESTION_BIAS.get(sentence[-1:], 1.0)
    weights = {intent: bias if intent.asks_memory else 1.0 for intent in odds}
    weights |= {x: _TELLS_BY_ASKING for x in odds if x.tells and sentence.endswith("?")}
    return max(odds, key=lambda intent: odds[intent] * weights[intent])


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text.strip()) if each]
