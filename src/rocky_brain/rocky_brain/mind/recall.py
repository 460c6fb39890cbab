"""Chooses the few facts that a turn needs. Every word of them delays the reply."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rocky_brain.character.reflection import is_private
from rocky_brain.learning import english
from rocky_brain.learning.sentences import Clause, Form, is_chatter, pattern
from rocky_brain.memory import text as wording
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.search import Hit, Search
from rocky_brain.naivety.vocabulary import Vocabulary

# Relevance. A question about the teacher can only be answered from memory, so it settles for less.
_PERSONAL, _WORLDLY, _SURE, _REMINDED = 0.27, 0.45, 0.55, 0.7
# In a short question about oneself, the sense of the whole says more than its few words do.
_PERSONAL_SENSE = 12.0  # of score, for each unit of cosine
_MARGIN = 1.0  # of score below the best, within which a fact is shown too
_MOST_CHARACTERS = 300  # of facts after the first

_MINE = pattern(r"\b(?:i|my|mine|our)\b")
_TEACHERS = pattern(r"\b(?:i|me|my|we|our)\b")
_HIS = pattern(
    r"\b(?:(?:are|were|do|did|can|could|will|would|have)(?:n't)? (?:you|we)|your|yourself|rocky)\b"
    r"|^(?!.*\b(?:i|my|our)\b).*\b(?:you|we|us)\b"
)
# In a question about him, a strange verb or adjective is no sign of a strange subject.
_NOT_A_THING = pattern(r"\b(?:you (?:ever |so |feel |get )?\w+|\w+(?:ing|ly|ed|ous|ful|able))\b")
_POINTS_BACK = pattern(r"\b(?:is|was|does|did)(?:n't)? (?:that|this|it)\b")
_FRAMING = pattern(
    r"\b(?:(?:what )?(?:do|did|can|could|would|will) you (?:please |still )?"
    r"(?:know|remember|recall|tell me|remind me|explain|name)|(?:tell|remind) me|i wonder"
    r"|i(?:'d like| want| need) to know)\b"
)
_ALL_ABOUT_ME = "my name, where I live, my work, what I like"
# Ways of asking that share no word, and little meaning, with the way in which people tell.
_IDIOMS = (
    (pattern(r"\bwho am i\b|\bwho i am\b|\bam i called\b"), "what is my name"),
    (pattern(r"^about me\b"), _ALL_ABOUT_ME),
    (pattern(r"\bdo for (?:a living|work)\b"), "work as, job"),
    (pattern(r"\bwhere(?: is|'s) my (?:home|house)\b"), "where do I live"),
)


@dataclass(frozen=True)
class Recollection:
    facts: tuple[Fact, ...] = ()
    question: str = ""  # the part of the utterance that asks, if any does
    sure: bool = False  # the one fact all but certainly answers it
    quizzed: bool = False  # it asks about the world or the teacher, not about Rocky or his lore
    subject: str = ""  # the thing in it that he has never heard of, if one can be named
    listing: bool = False  # it asks for several facts, not for the best one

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
            query = _query(question, topic)
            if query.startswith(_ALL_ABOUT_ME):
                return self._about_teacher(question)
            return self._answer(question, query)
        told = " ".join(c.text for c in clauses if not is_chatter(c.text))[: wording.MAX_TEXT]
        # A statement reminds him only of a fact about the same name.
        names = _names(told)
        hits = self._search.find(told, 1) if names else []
        close = [
            h for h in hits if h.relevance >= _REMINDED and names <= wording.stems(h.fact.text)
        ]
        return Recollection(tuple(hit.fact for hit in close))

    def _about_teacher(self, question: str) -> Recollection:
        found = (hit.fact for hit in self._search.find(_ALL_ABOUT_ME, self._most + 7))
        own = [f for f in found if _TEACHERS.search(f.text) and not is_private(f.text)]
        return Recollection(tuple(own[: self._most]), question, quizzed=True, listing=True)

    def _answer(self, question: str, query: str) -> Recollection:
        owned = bool(re.search(r"(?i)\b(?:my|our)\b", query))
        if is_chatter(query) and not (owned or re.search(r"(?i)\bdo i\b", query)):
            return Recollection(question=question)
        about_him = bool(_HIS.search(query))
        things = _NOT_A_THING.sub(" ", query) if about_him else query
        numbers = {word for word, kind in english.values(query).items() if kind == "numbers"}
        foreign = [word for word in self._vocabulary.foreign(things, set()) if word not in numbers]
        unmet = [w for w in foreign if not all(map(self._search.has_word, wording.words(w)))]
        lore = self._vocabulary.lore
        on_lore = bool(wording.stems(query) & lore) and _names(query) <= lore
        # One strange word does not take a question about engineering out of his field.
        native = (on_lore and not owned and len(foreign) <= 1) or (about_him and not unmet)
        native |= bool(_POINTS_BACK.search(query)) and not (foreign or owned)
        hits = [] if re.search(r"(?i)\byour", query) else self._hits(query, native)
        sure = len(hits) == 1 and hits[0].relevance >= _SURE
        # If he has met the last strange word, what he lacks is not a thing but a fact about it.
        nameable = unmet and unmet[-1] == foreign[-1] and not _MINE.search(query)
        subject = _span(query, unmet) if nameable else ""
        facts = tuple(hit.fact for hit in hits)
        quizzed = not native or (bool(facts) and not about_him)
        return Recollection(facts, question, sure, quizzed, subject)

    def _hits(self, query: str, native: bool) -> list[Hit]:
        asked, personal = wording.stems(query), bool(_MINE.search(query))

        def fits(hit: Hit) -> bool:
            if _is_about_another(query, hit.fact.text):
                return False
            shares = bool(asked & wording.stems(hit.fact.text))
            if personal:
                return hit.relevance >= (_WORLDLY if native else _PERSONAL)
            return hit.relevance >= (_WORLDLY if shares and not native else _SURE)

        def score(hit: Hit) -> float:
            own = bool(_TEACHERS.search(hit.fact.text))
            return hit.score + personal * (_PERSONAL_SENSE * hit.sense + own)

        hits = sorted(
            filter(fits, self._search.find(query, self._most + 7)), key=score, reverse=True
        )
        # "I have a tortoise" is close to "What is my tortoise called?", and answers nothing.
        hits = [hit for hit in hits if english.gist(hit.fact.text) - asked] or hits
        chosen, room = hits[:1], _MOST_CHARACTERS
        for hit in hits[1 : self._most]:
            room -= len(hit.fact.text)
            if score(hit) >= score(hits[0]) - _MARGIN and room >= 0:
                chosen.append(hit)
        return chosen


def _query(question: str, topic: str) -> str:
    query = _FRAMING.sub("", question)[-wording.MAX_TEXT :].strip() + "?"
    for idiom, plain in _IDIOMS:
        query = idiom.sub(plain, query)
    if topic and len(wording.stems(query)) < 3 and not english.values(query):
        return re.sub(r"\b(?:he|she|it|they|him|her|his|them)\b", lambda _: topic, query, count=1)
    return query


def _span(query: str, words: list[str]) -> str:
    """From the first of these words to the last, as in "capital of France", if that is a phrase."""
    names = re.findall(r"(?<=\s)(?:\w+ of )?[A-Z]\w+(?: [A-Z]\w+)*", query)
    if len(names) == 1 and words[-1] in names[0]:
        return str(names[0])
    if len(words) > 1 and re.search(rf"\b(?:do|does|did) .* {re.escape(words[-1])}\?", query):
        words = words[:-1]  # the verb in "What do hens lay?"
    span = query[query.find(words[0]) : query.rfind(words[-1]) + len(words[-1])]
    between = set(wording.words(span)) - set(wording.words(" ".join(words)))
    return span if len(words) <= 3 and between <= {"of", "the"} else ""


def _names(text: str) -> set[str]:
    names = (word for word, kind in english.values(text).items() if kind == "names")
    return wording.stems(" ".join(names))


def _is_about_another(query: str, fact: str) -> bool:
    """Vectors put Peru close to France, and a cat close to a dog."""
    asked, told = wording.stems(query), wording.stems(fact)
    if _names(query) and _names(fact) and not _names(query) & told:
        return True
    wanted, found = ({n for n, g in enumerate(english.BEINGS) if g & x} for x in (asked, told))
    if wanted:  # "Miso eats tuna" may well be about the cat
        return not wanted & found and bool(found or _TEACHERS.search(fact))
    return bool(found) and asked == wording.stems("name")
