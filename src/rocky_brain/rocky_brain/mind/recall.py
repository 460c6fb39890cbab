"""Picks what the model is shown from memory: little, since every word delays the reply."""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from rocky_brain.learning.forgetting import Memento
from rocky_brain.learning.grounding import PRONOUNS
from rocky_brain.memory import text as texts
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.search import Hit
from rocky_brain.memory.utterances import Utterance
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.speech.third_person import ThirdPerson
from rocky_brain.understanding.intent import sentences
from rocky_brain.understanding.viewpoint import Viewpoint

_CANDIDATES = 30
_RELEVANT = 0.28  # the least relevance of a fact shown for a question
_RELEVANT_IF_OWN = 0.2  # and of what people said of themselves, for a question about themselves
_LESS_RELEVANT = 0.25  # than the most relevant fact, at most
_OWN_LIFE = 4.0  # in ranking score
_BEHIND_BEST = 3.0  # in ranking score: how much less likely than the best a shown fact may be
_APT = 0.45  # the least relevance of a fact shown when memory was not asked
_MAY_UPDATE = 0.33  # the cosine from which a later fact is shown beside the best one
_GOES_ON = 120.0  # s within which a sentence may go on from the one before
_COMMON = 5  # facts that share a word, beyond which it leads nowhere
_MOST_PENDING = 50  # of the newest utterances that are searched
_MOST_CHARACTERS = 280  # of all that is shown, unless the best alone is longer
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+")


class Recall:
    def __init__(self, services: BrainServices, most: int) -> None:
        self._memory, self._search = services.memory, services.search
        self._similarity, self._intents = services.similarity, services.intents
        self._most = most

    def for_question(
        self, question: str, heard: str, view: Viewpoint, remarks: list[Memento], *, past: bool
    ) -> list[Memento]:
        """The best first. A superseded fact is shown for a question about the `past`.

        `heard` is the turn itself, which may be on disk by now.
        """
        facts = _best(self._hits(question, view), question, view)
        successors = self._memory.facts.some(x.superseded_by for x in facts if x.superseded_by)
        # What replaced a fact may share no word with the question, and may be several facts.
        said_with = (
            self._memory.facts.said_between(x.said_at, x.said_at + 1e-3) for x in successors
        )
        successors += [fact for each in said_with for fact in each if fact.quote]
        successors = [view.worded(each) for each in successors]
        facts = [*successors, *(x for x in facts if past or _is_needed(x, successors, question))]
        shown: list[Memento] = [*self._not_yet_thought_over(question, heard, view), *facts[:2]]
        shown += [view.worded(each) for best in facts[:1] for each in self._same_subject(best)]
        shown += [*self._second_step(facts[:2], question, view), *remarks, *facts[2:]]
        return self._fitted(shown, view)

    def among(self, remarks: Iterable[Utterance], question: str, view: Viewpoint) -> list[Memento]:
        """The speaker's remark that is plainly on the subject, such as a rule of their game."""
        own: dict[str, Memento] = {each.text: each for each in remarks if view.owns(each)}
        return [own[text] for text in self._similarity.nearest(question, own, _APT)[:1]]

    def for_talk(self, question: str, view: Viewpoint) -> list[Memento]:
        """What is plainly on the subject of a question that was not put to memory."""
        hits = [hit for hit in self._hits(question, view) if hit.relevance >= _APT]
        current = [hit for hit in hits if hit.fact.is_current(self._memory.database.clock())]
        facts = _best(current, question, view)[:2]
        return list[Memento](fact for fact in facts if not view.is_secret(fact))

    def bearing_on(self, words: str, view: Viewpoint, but: Collection[int]) -> list[Memento]:
        """A fact about the same person and the same thing, as an allergy bears on a menu."""
        now, said = self._memory.database.clock(), texts.stems(words)
        about_me = texts.is_about_self(words)
        people = texts.stems(" ".join([*_CAPITALISED.findall(words), view.name * about_me]))
        for hit in self._hits(words, view) if people or about_me else ():
            fact, told = hit.fact, texts.stems(hit.fact.text)
            named = people & texts.stems(" ".join(_CAPITALISED.findall(fact.text)))
            is_mine = about_me and view.owns(fact) and texts.words(fact.text)[:1] == ["i"]
            bears = (named or is_mine) and said & told - named and hit.relevance >= _RELEVANT
            if bears and fact.id not in but and fact.is_current(now) and not view.is_secret(fact):
                return [fact]
        return []

    def _hits(self, query: str, view: Viewpoint) -> list[Hit]:
        """Facts are in their teller's words, so the query is also put as each would put it."""
        hits = self._search.find(query, _CANDIDATES, past=True)
        for person, own_words in view.others_in(query).items():
            found = self._search.find(own_words, _CANDIDATES, past=True)
            hits += [hit for hit in found if texts.same_person(hit.fact.person, person)]
        if view.name and texts.is_about_self(query) and not all(view.owns(x.fact) for x in hits):
            named = ThirdPerson(view.name, is_his_speech=False)(query)
            hits += [x for x in self._search.find(named, _CANDIDATES) if view.name in x.fact.text]
        ranked = sorted(hits, key=lambda hit: hit.score)
        best = {hit.fact.id: replace(hit, fact=view.worded(hit.fact)) for hit in ranked}
        return list(best.values())[::-1]

    def _second_step(self, facts: Sequence[Fact], question: str, view: Viewpoint) -> list[Fact]:
        """A fact leads to later news of it, and "My sister is Ana" leads to "Ana is a vet"."""
        found: list[Fact] = []
        for first in facts:
            new_words = " ".join(
                word for word in first.text.split() if texts.stems(word) - texts.stems(question)
            )
            hits = [
                hit
                for hit in self._hits(f"{new_words}: {question}", view)
                if hit.fact.id not in {each.id for each in facts}
                and hit.fact.is_current(self._memory.database.clock())
            ]
            for stem in sorted(texts.stems(new_words)):
                sharing = [hit.fact for hit in hits if _tells_of(hit.fact.text, stem)]
                is_name = stem in texts.stems(" ".join(_CAPITALISED.findall(first.text)))
                found += sharing[:1] if is_name or len(sharing) < _COMMON else []
            found += [hit.fact for hit in hits if self._may_update(first, hit.fact)][:1]
        return list(dict.fromkeys(found))[:2]

    def _same_subject(self, fact: Fact) -> list[Fact]:
        """ "Her name is Bo" is about the fact that was told just before it."""
        around = self._memory.facts.said_between(fact.said_at - _GOES_ON, fact.said_at + _GOES_ON)
        told = [x for x in around if x.quote and texts.same_person(x.person, fact.person)]
        pairs = (x for x in itertools.pairwise(told) if texts.words(x[1].text)[0] in PRONOUNS)
        return [x for pair in pairs if fact.id in (pair[0].id, pair[1].id) for x in pair]

    def _may_update(self, old: Fact, new: Fact) -> bool:
        is_later = texts.same_person(old.person, new.person) and new.said_at > old.said_at
        is_later &= not _is_about_another(new.text, old.text)
        return is_later and self._similarity.between(old.text, new.text) >= _MAY_UPDATE

    def _not_yet_thought_over(self, question: str, heard: str, view: Viewpoint) -> list[Memento]:
        """Only the speaker's own: he has yet to find out which of another's were secrets."""
        told: dict[str, Memento] = {
            each.text: each
            for each in self._memory.utterances.pending()[-_MOST_PENDING:]
            if view.owns(each)
            and texts.words(each.text) != texts.words(heard)
            and not all(part.endswith("?") for part in sentences(each.text))
        }
        near = self._similarity.nearest(question, told, _RELEVANT)[:4]
        return [told[x] for x in near if not self._intents.read(x).intent.asks_memory][:2]

    def _fitted(self, mementos: Sequence[Memento], view: Viewpoint) -> list[Memento]:
        fitted: list[Memento] = []
        for each in dict.fromkeys(mementos):
            length = sum(len(x.text) for x in [*fitted, each])
            has_room = not fitted or (length <= _MOST_CHARACTERS and len(fitted) < self._most)
            if has_room and view.may_hear(each):
                fitted.append(each)
        return fitted


def _best(hits: list[Hit], question: str, view: Viewpoint) -> list[Fact]:
    """A question about "me" is likelier to be answered by what I said of myself."""
    about_me = texts.is_about_self(question)
    names = texts.stems(" ".join(texts.names(question)))
    if about_me or any(names & texts.stems(hit.fact.text) for hit in hits):
        subject = f"{question} {view.name * about_me}"
        hits = [hit for hit in hits if not _is_about_another(hit.fact.text, subject)]
    floor = max((hit.relevance - _LESS_RELEVANT for hit in hits), default=0.0)
    scores = {}
    for hit in hits:
        is_own = about_me and view.owns(hit.fact) and texts.is_about_self(hit.fact.text)
        if hit.relevance >= max(floor, _RELEVANT_IF_OWN if is_own else _RELEVANT):
            scores[hit.fact] = hit.score + _OWN_LIFE * is_own
    least = max(scores.values(), default=0.0) - _BEHIND_BEST
    return sorted((x for x in scores if scores[x] >= least), key=lambda x: -scores[x])


def _is_needed(fact: Fact, successors: Sequence[Fact], question: str) -> bool:
    """It is current, or it says who "Nibbles died" is about when the question says "hamster"."""
    if not (later := [each.text for each in successors if each.id == fact.superseded_by]):
        return True
    shares_a_name = set(texts.names(fact.text)) & set(_CAPITALISED.findall(later[0])[:1])
    return bool(shares_a_name) and not texts.stems(question) & texts.stems(later[0])


def _is_about_another(fact: str, question: str) -> bool:
    """It begins with someone whom the question does not name, and has no "I" or "my"."""
    subject = texts.stems("".join(texts.words(fact)[:1]))
    is_named = set(texts.names(question)) & set(_CAPITALISED.findall(fact))
    return bool(subject - texts.stems(question)) and not (texts.is_about_self(fact) or is_named)


def _tells_of(fact: str, stem: str) -> bool:
    """A stranger who moved to the same town is no second step."""
    has_determiner = "".join(texts.words(fact)[:1]) in ("the", "a", "an", "all", "every", "most")
    subject = " ".join(texts.words(fact)[: 3 if has_determiner else 1])
    return stem in texts.stems(fact if texts.is_about_self(fact) else subject)
