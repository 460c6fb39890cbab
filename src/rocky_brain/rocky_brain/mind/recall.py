"""Picks what the model is shown from memory: little, since every word delays the reply."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rocky_brain.learning.forgetting import Memento
from rocky_brain.memory import text as texts
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.search import Hit
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.understanding.intent import sentences

_CANDIDATES = 30
_RELEVANT = 0.28  # the least relevance of a fact shown for a question
_LESS_RELEVANT = 0.25  # than the most relevant fact, at most
_OWN_LIFE = 4.0  # in ranking score
_BEHIND_BEST = 3.0  # in ranking score: how much less likely than the best a shown fact may be
_APT = 0.55  # the least relevance of a fact shown when nothing was asked
_MOST_PENDING = 50  # of the newest utterances that are searched
_MOST_CHARACTERS = 320  # of all that is shown, unless the best alone is longer
_NAME = re.compile(r"\b[A-Z][a-z]+")


class Recall:
    def __init__(self, services: BrainServices, most: int) -> None:
        self._memory, self._search = services.memory, services.search
        self._similarity, self._intents = services.similarity, services.intents
        self._most = most

    def for_question(self, question: str, heard: str, speaker: str, *, past: bool) -> list[Memento]:
        """The best first. A superseded fact is shown for a question about the `past`.

        `heard` is the turn itself, which may be on disk by now.
        """
        facts = self._best(self._search.find(question, _CANDIDATES, past=True), question, speaker)
        successors = self._memory.facts.some(x.superseded_by for x in facts if x.superseded_by)
        # What replaced a fact may share no word with the question, and may be several facts.
        said_with = (
            self._memory.facts.said_between(x.said_at, x.said_at + 1e-3) for x in successors
        )
        successors += [fact for each in said_with for fact in each if fact.quote]
        facts = [*successors, *(x for x in facts if past or _is_needed(x, successors, question))]
        shown: list[Memento] = [*self._not_yet_thought_over(question, heard), *facts[:2]]
        shown += [*self._about_names_in(facts[:2], question), *facts[2:]]
        return self._fitted(shown)

    def for_talk(self, heard: str, speaker: str) -> list[Memento]:
        """One fact that is plainly on the subject, if there is one."""
        hits = (hit for hit in self._search.find(heard, 3) if hit.relevance >= _APT)
        own = (hit.fact for hit in hits if texts.same_person(hit.fact.person, speaker))
        return list[Memento](fact for fact in own if not self._intents.is_private(fact.text))[:1]

    def name_of(self, speaker: str) -> list[Memento]:
        """The learner words a name in this one way."""
        facts = (hit.fact for hit in self._search.find("My name is", 5))
        named = (
            x
            for x in facts
            if texts.same_person(x.person, speaker) and x.text.lower().startswith("my name is")
        )
        return list[Memento](named)[:1]

    def _best(self, hits: list[Hit], question: str, speaker: str) -> list[Fact]:
        """A question about "me" is likelier to be answered by what I said of myself."""
        bonus = _OWN_LIFE * texts.is_about_self(question)
        if texts.is_about_self(question):
            hits = [hit for hit in hits if not _is_about_another(hit.fact.text, question)]
        floor = max([_RELEVANT, *(hit.relevance - _LESS_RELEVANT for hit in hits)])
        scores = {
            hit.fact: hit.score
            + bonus
            * (texts.same_person(hit.fact.person, speaker) and texts.is_about_self(hit.fact.text))
            for hit in hits
            if hit.relevance >= floor
        }
        least = max(scores.values(), default=0.0) - _BEHIND_BEST
        return sorted((x for x in scores if scores[x] >= least), key=lambda x: -scores[x])

    def _about_names_in(self, facts: Sequence[Fact], question: str) -> list[Fact]:
        """A second step: "My sister is Ana" leads to "Ana is a vet", and the other way round."""
        names = {name for fact in facts for name in _NAME.findall(fact.text)}
        names = {name for name in names if texts.stems(name) - texts.stems(question)}
        if not names:
            return []
        hits = self._search.find(f"{' '.join(sorted(names))}: {question}", _CANDIDATES)
        sharing = (hit.fact for hit in hits if _tells_of(hit.fact.text, names))
        return [fact for fact in sharing if fact not in facts][:1]

    def _not_yet_thought_over(self, question: str, heard: str) -> list[Memento]:
        told: dict[str, Memento] = {
            each.text: each
            for each in self._memory.utterances.pending()[-_MOST_PENDING:]
            if texts.words(each.text) != texts.words(heard)
            and not all(part.endswith("?") for part in sentences(each.text))
        }
        near = self._similarity.nearest(question, told, _RELEVANT)[:4]
        return [told[x] for x in near if not self._intents.read(x).intent.asks_memory][:2]

    def _fitted(self, mementos: Sequence[Memento]) -> list[Memento]:
        fitted: list[Memento] = []
        for each in dict.fromkeys(mementos):
            if not fitted or sum(len(x.text) for x in [*fitted, each]) <= _MOST_CHARACTERS:
                fitted.append(each)
        return fitted[: self._most]


def _is_needed(fact: Fact, successors: Sequence[Fact], question: str) -> bool:
    """It is current, or it says who "Nibbles died" is about when the question says "hamster"."""
    if not (later := [each.text for each in successors if each.id == fact.superseded_by]):
        return True
    shares_a_name = set(_NAME.findall(fact.text, 1)) & set(_NAME.findall(later[0])[:1])
    return bool(shares_a_name) and not texts.stems(question) & texts.stems(later[0])


def _is_about_another(fact: str, question: str) -> bool:
    """It begins with someone whom the question does not name, and has no "I" or "my"."""
    subject = texts.stems("".join(texts.words(fact)[:1]))
    return bool(subject - texts.stems(question)) and not texts.is_about_self(fact)


def _tells_of(fact: str, names: set[str]) -> bool:
    """A stranger who moved to the same town is no second step."""
    return bool(names & set(_NAME.findall(fact if texts.is_about_self(fact) else fact.split()[0])))
