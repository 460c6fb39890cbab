"""Finds the skill that a person's words ask for. It changes nothing.

A built-in skill has many examples, to which a classifier was fitted. A plug-in has a few, and is
found by its nearest one. The language model is asked only about doubtful cases, one skill at a
time, so the number of skills hardly matters.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from rocky_skills.arguments import values_in
from rocky_skills.request import SURE, Request, Sure
from rocky_skills.skills import Skill

#: The skill that says that he cannot do a thing. Any other that fits comes before it.
CANNOT = "cannot"
#: The topic of the skills of which one sentence may ask for two.
QUICK = "Body and voice"
_MAY_BE = 0.12  # the classifier's probability from which a skill is considered
_MAY_BE_ERRAND = 0.02  # lower, since he may claim to have run an errand that is taken for talk
_MOST_QUESTIONS = 2  # to the language model, about one turn
# People give orders in few words. A longer turn, a mere clause, or one sentence among several must
# sound sure even to be considered, and is then put to the language model.
_SHORT_TURN = 24  # words
_MOST_PARTS = 3  # the last sentences, or clauses of a lone sentence, which are scored singly
_IN_DOUBT = 0.4  # the likelihood that such words are given
# Cosines to a plug-in's nearest example.
_SAME, _CLOSE, _ON_ITS_SUBJECT, _NEAR = 0.92, 0.68, 0.58, 0.42
_ONLY_TALK = 0.7  # the probability of that from which it is not enough for a plug-in to be near
_THEN = re.compile(r",? (?:and then|and|then) ", re.IGNORECASE)

Vectors = NDArray[np.float32]


class _Score(NamedTuple):
    rank: float
    likelihood: float
    variant: str = ""


class Understanding(Protocol):
    @property
    def labels(self) -> Collection[str]: ...

    @property
    def encoder(self) -> Callable[[Sequence[str]], Vectors] | None: ...

    def sentences(self, text: str) -> list[str]: ...

    def odds(self, text: str) -> Mapping[str, float]:
        """By label. A label is a skill's name, with or without a variant, or a kind of talk."""

    def only_talk(self, text: str) -> float:
        """The probability that it neither asks nor requests anything."""


@dataclass(frozen=True)
class Call:
    skill: Skill
    arguments: Mapping[str, Any] = field(default_factory=dict)
    then: Call | None = None  # a second request in the same sentence


class Matcher:
    """`add` and `remove` are safe from any thread."""

    def __init__(self, understanding: Understanding) -> None:
        self.skills: dict[str, Skill] = {}
        self._understanding = understanding
        self._encode = understanding.encoder or _hashed_words
        self._fitted = {label.partition(" ")[0] for label in understanding.labels}
        self._examples: dict[str, Vectors] = {}

    def add(self, skill: Skill, *, fitted: bool) -> None:
        if skill.examples and not (fitted and skill.name in self._fitted):
            vectors = self._encode([*skill.examples, skill.does])
            self._examples = self._examples | {skill.name: vectors}
        self.skills = self.skills | {skill.name: skill}

    def remove(self, name: str) -> None:
        self.skills = {key: each for key, each in self.skills.items() if key != name}
        self._examples = {key: each for key, each in self._examples.items() if key != name}

    async def call_for(self, request: Request, *, sure_only: bool = False) -> Call | None:
        return await self._two_calls(request) or await self._call(request, sure_only=sure_only)

    def candidates(self, request: Request) -> list[tuple[Skill, Request]]:
        """The skills that may be meant, in the order in which to try them."""
        skills, ranked = self.skills, []
        for name, (rank, likelihood, variant) in self._scores(request.words).items():
            if (skill := skills.get(name)) and skill.available():
                about = replace(request, does=skill.does, likelihood=likelihood, variant=variant)
                ranked.append((0.0 if name == CANNOT else -rank, skill, about))
        return [(skill, about) for _, skill, about in sorted(ranked, key=lambda each: each[0])]

    async def _call(self, request: Request, *, sure_only: bool) -> Call | None:
        questions = 0
        for skill, about in self.candidates(request):
            if sure_only or questions >= _MOST_QUESTIONS:
                about.verdict = False
            if sure_only and not about.is_sure:
                continue
            if skill.read is None:
                if await about.confirmed():
                    return Call(skill, await values_in(about, skill.arguments))
            elif (values := await skill.read(about)) is not None and (
                isinstance(values, Sure) or await about.confirmed()
            ):
                return Call(skill, values)
            questions += about.verdict is False
        return None

    async def _two_calls(self, request: Request) -> Call | None:
        """Such as "Look left and nod". Only quick, sure requests are taken together."""
        halves = [replace(request, words=half) for half in _THEN.split(request.words)]
        if len(halves) != 2:
            return None
        likeliest = [each for half in halves for each in self.candidates(half)[:1]]
        quick = [x.name for x, about in likeliest if about.is_sure and x.topic == QUICK]
        if len(set(quick)) < 2:
            return None
        first, second = [await self._call(half, sure_only=True) for half in halves]
        return replace(first, then=second) if first and second else None

    def _scores(self, words: str) -> dict[str, _Score]:
        """Each skill's best, from the whole turn or one part of it."""
        sentences, is_long = self._understanding.sentences(words), len(words.split()) > _SHORT_TURN
        clauses = [] if sentences[1:] else [x for x in words.split(", ") if len(x.split()) > 2]
        scores: dict[str, _Score] = {}
        for text in dict.fromkeys([words, *(clauses or sentences)[-_MOST_PARTS:]]):
            is_doubtful = is_long or (text != words and (clauses or sentences[2:]))
            for name, score in (self._fit(text) | self._near(text)).items():
                if is_doubtful and score.rank < SURE:
                    continue
                # Alone, "The drive takes an hour" sounds like a timer, but not before a question.
                if is_doubtful or (text != words and name not in scores):
                    score = _Score(_IN_DOUBT, min(score.likelihood, _IN_DOUBT), score.variant)
                scores[name] = max(score, scores.get(name, score))
        return scores

    def _fit(self, text: str) -> dict[str, _Score]:
        totals: dict[str, float] = {}
        variants: dict[str, str] = {}
        for label, chance in sorted(self._understanding.odds(text).items(), key=lambda x: -x[1]):
            name, _, variant = label.partition(" ")
            totals[name] = totals.get(name, 0.0) + chance
            variants.setdefault(name, variant)
        return {
            name: _Score(total, total, variants[name])
            for name, total in totals.items()
            if total >= (_MAY_BE_ERRAND if name == CANNOT else _MAY_BE)
            if name not in self._examples
        }

    def _near(self, text: str) -> dict[str, _Score]:
        if not (examples := self._examples):
            return {}
        [vector] = self._encode([text])
        is_errand = self._fit(text).get(CANNOT, _Score(0, 0)).likelihood >= _MAY_BE
        is_talk = self._understanding.only_talk(text) > _ONLY_TALK and not is_errand
        least = _ON_ITS_SUBJECT if is_talk else _NEAR
        cosines = {name: float((vectors @ vector).max()) for name, vectors in examples.items()}
        # A close plug-in comes before any built-in skill, and a near one after a sure one.
        return {
            name: _Score(cosine + 1 if cosine >= _CLOSE else cosine - 0.1, float(cosine >= _SAME))
            for name, cosine in cosines.items()
            if cosine >= least
        }


def _hashed_words(texts: Sequence[str]) -> Vectors:
    """In place of sentence vectors, where no model is loaded."""
    rows = np.full((len(texts), 1024), 1e-6, np.float32)
    for row, text in zip(rows, texts, strict=True):
        row[[zlib.crc32(word.encode()) % len(row) for word in re.findall(r"\w+", text.lower())]] = 1
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    return rows
