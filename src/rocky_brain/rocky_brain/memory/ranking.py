"""Orders a few dozen candidate facts by how likely each is to answer a question."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from itertools import pairwise

from rocky_brain.memory.facts import Fact
from rocky_brain.memory.text import content_words, stem

_ASKS_WHEN = re.compile(r"(when|how long)\b", re.IGNORECASE)
_SAYS_WHEN = re.compile(
    r"\b(last|next|ago|just|recently|tomorrow|\w+day|week|weekend|month|year|\d{4}|summer|winter"
    r"|january|february|march|april|june|july|august|september|october|november|december)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Likeness:
    """What the vectors say of a fact, as cosines. The defaults are those of a fair candidate."""

    words: float  # each word of the question to the closest in the fact, averaged
    sentence: float
    topic: float = 0.4  # to the question without its names, which otherwise drown its subject
    crowd: float = 0.5  # to the other candidates: a vague fact is close to everything
    neighbour: float = 0.3  # of the fact taught just before or after, to the question


def subject(fact: Fact) -> str:
    return re.split(r"\W", fact.text, maxsplit=1)[0]


class Ranking:
    def __init__(self, question: str, names: set[str]) -> None:
        self._names = names
        self._pairs = _pairs(question)
        self._asks_when = bool(_ASKS_WHEN.match(question))

    def score(self, fact: Fact, like: Likeness, bm25: float) -> float:
        """A logit. The weights are a softmax fit to the tuning half of LoCoMo, rounded."""
        length = min(len(content_words(fact.text)), 20)
        return (
            10.5 * like.words
            + 4.3 * like.sentence
            + 4.6 * like.topic
            - 9.0 * like.crowd
            + 2.8 * like.neighbour
            + 0.03 * bm25
            + 0.7 * len(self._pairs & _pairs(fact.text))
            + 1.7 * (subject(fact) in self._names)
            + 1.2 * (self._asks_when and bool(_SAYS_WHEN.search(fact.text)))
            + 0.6 * math.log(max(length, 4))  # a longer fact more often holds the answer
            + 0.05 * fact.confidence  # enough to break a tie
        )


def _pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(map(stem, content_words(text))))
