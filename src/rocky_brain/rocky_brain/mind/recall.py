"""Chooses the few facts that a turn needs. Every word of them delays the reply."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rocky_brain.learning import english
from rocky_brain.learning.sentences import Clause, Form, is_chatter, pattern
from rocky_brain.memory import wording
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.search import Hit, Search
from rocky_brain.naivety.vocabulary import Vocabulary

# Relevance. A question about the teacher can only be answered from memory, so it settles for less.
_PERSONAL, _WORLDLY, _SURE, _REMINDED = 0.3, 0.45, 0.55, 0.7
_MARGIN = 2.0  # of score below the best, within which a fact is shown too
_MOST_CHARACTERS = 300  # of facts after the first

_MINE = pattern(r"\b(?:i|my|mine|we|our)\b")
_HIS = pattern(r"\b(?:you|your|yourself|rocky|we|us)\b")
_FRAMING = pattern(
    r"\b(?:(?:do|did|can|could|would|will) you (?:please |still )?"
    r"(?:know|remember|recall|tell me|remind me|explain|name)|(?:tell|remind) me|i wonder"
    r"|i(?:'d like| want| need) to know)\b"
)
# Ways of asking that share no word, and little meaning, with the way in which people tell.
_IDIOMS = (
    (pattern(r"\bwho am i\b|\bwho i am\b|\bam i called\b"), "what is my name"),
    (pattern(r"\bdo for (?:a living|work)\b"), "work as, job"),
)


@dataclass(frozen=True)
class Recollection:
    facts: tuple[Fact, ...] = ()
    question: str = ""  # the part of the utterance that asks, if any does
    sure: bool = False  # the first fact all but certainly answers it
    quizzed: bool = False  # it asks about the world or the teacher, not about Rocky or his lore
    subject: str = ""  # its words that he has never met

    @property
    def untaught(self) -> bool:
        return self.quizzed and not self.facts


class Recall:
    def __init__(self, search: Search, vocabulary: Vocabulary, most: int) -> None:
        self._search = search
        self._vocabulary = vocabulary
        self._most = most

    def __call__(self, clauses: list[Clause], topic: str) -> Recollection:
        """`topic` is what "she" or "it" would mean now."""
        if question := " ".join(c.text for c in clauses if c.form is Form.QUESTION):
            return self._answer(question, topic)
        told = " ".join(c.text for c in clauses if not is_chatter(c.text))[: wording.MAX_TEXT]
        # A statement reminds him only of a fact about the same name.
        names = wording.stems(" ".join(english.values(told)))
        hits = self._search.find(told, 1) if names else []
        close = [
            h for h in hits if h.relevance >= _REMINDED and names <= wording.stems(h.fact.text)
        ]
        return Recollection(tuple(hit.fact for hit in close))

    def _answer(self, question: str, topic: str) -> Recollection:
        query = _FRAMING.sub("", question)[-wording.MAX_TEXT :]
        for idiom, plain in _IDIOMS:
            query = idiom.sub(plain, query)
        if topic and len(wording.stems(query)) < 3 and not english.values(query):
            query = re.sub(r"\b(?:he|she|it|they|him|her|his|them)\b", lambda _: topic, query)
        stems, foreign = wording.stems(query), self._vocabulary.foreign(query, set())
        personal = bool(re.search(r"(?i)\b(?:my|our)\b", query))
        if is_chatter(query) and not (personal or re.search(r"(?i)\bdo i\b", query)):
            return Recollection(question=question)
        names = [word for word in foreign if not word[0].isdigit() and word.lower() == word]
        worldly = set(foreign) - {w for w, k in english.values(query).items() if k == "numbers"}
        native = (stems & self._vocabulary.lore or _HIS.search(query)) and not personal
        quizzed = not native or len(worldly) > (1 if names and stems & self._vocabulary.lore else 0)
        facts, sure = self._facts(query, about_teacher=quizzed and bool(_MINE.search(query)))
        subject = " ".join(foreign) if len(foreign) <= 3 and not personal else ""
        return Recollection(facts, question, sure and quizzed, quizzed, subject)

    def _facts(self, query: str, *, about_teacher: bool) -> tuple[tuple[Fact, ...], bool]:
        asked = wording.stems(query)

        def fits(hit: Hit) -> bool:
            if about_teacher:
                return hit.relevance >= _PERSONAL
            shares = asked & wording.stems(hit.fact.text)
            return hit.relevance >= (_WORLDLY if shares else _SURE)

        hits = list(filter(fits, self._search.find(query, self._most + 2)))
        # "I have a tortoise" is close to "What is my tortoise called?", and answers nothing.
        hits = [hit for hit in hits if english.gist(hit.fact.text) - asked] or hits
        if not hits:
            return (), False
        facts, room = [hits[0].fact], _MOST_CHARACTERS
        for hit in hits[1 : self._most]:
            room -= len(hit.fact.text)
            if hit.score >= hits[0].score - _MARGIN and room >= 0:
                facts.append(hit.fact)
        return tuple(facts), hits[0].relevance >= _SURE and len(facts) == 1
