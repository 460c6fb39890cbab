"""The tools that change what Rocky knows. Each returns only when its change is on disk."""

from __future__ import annotations

import re
from typing import Annotated

from pydantic import Field

from rocky_brain.learning import english, revision
from rocky_brain.memory import text as wording
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.questions import Question
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory
from rocky_brain.tools.registry import Arguments, RefusedError, Registry, Tool, Use

_MOST_FORGOTTEN = 3  # facts that one request may erase
_SURELY_MEANT = 0.7  # relevance at which a description names a fact without sharing its words
_ASKS_TO_FORGET = re.compile(r"\b(forget|erase|delete|remove|wipe)\b", re.IGNORECASE)
_TEXT = Field(pattern=r"\w", max_length=wording.MAX_TEXT)
Known = Annotated[str, _TEXT, Field(description="the stored fact, or words that describe it")]
Said = Annotated[str, _TEXT, Field(description="one sentence, as the teacher would say it")]


class NewFact(Arguments):
    text: Said


class KnownFact(Arguments):
    fact: Known


class Correction(Arguments):
    fact: Known
    text: Said


class NewQuestion(Arguments):
    text: Annotated[str, _TEXT]


class MemoryTools:
    def __init__(self, memory: Memory, search: Search) -> None:
        self._memory = memory
        self._search = search

    def add_to(self, registry: Registry) -> None:
        registry.add(
            Tool("remember_fact", "Store a fact that the teacher taught.", NewFact, self._remember),
            Tool("correct_fact", "Replace a fact that was wrong.", Correction, self._correct),
            Tool(
                "confirm_fact", "The teacher says that a fact is right.", KnownFact, self._confirm
            ),
            Tool("forget_fact", "Erase a fact, when asked to.", KnownFact, self._forget),
            Tool("note_question", "Keep a question to ask later.", NewQuestion, self._note),
        )

    async def _remember(self, given: NewFact, use: Use) -> str:
        for hit in self._search.find(given.text, 8):
            if revision.repeats(given.text, hit.fact.text):
                return self._promote(hit.fact, use, heard=True)
        return _stored(self._add(given.text, use), use)

    async def _correct(self, given: Correction, use: Use) -> str:
        old = self._meant(given.fact)[0]
        new = self._add(given.text, use)
        self._memory.facts.supersede(old.id, by=new.id)
        return _stored(new, use)

    def _add(self, text: str, use: Use) -> Fact:
        with self._memory.database.change():
            same = [each for each in self._memory.utterances.kept() if each.text == use.heard]
            source = same[0] if same and use.stored else self._memory.utterances.add(use.heard)
            fact = self._memory.facts.add(text, source=source)
            self._memory.utterances.settle(source.id)
            return fact

    async def _confirm(self, given: KnownFact, use: Use) -> str:
        return self._promote(self._meant(given.fact)[0], use, heard=False)

    async def _forget(self, given: KnownFact, use: Use) -> str:
        # It cannot be undone, so a model may not decide on it alone.
        if not _ASKS_TO_FORGET.search(use.heard):
            raise RefusedError("the teacher has not asked you to forget anything")
        facts = self._meant(given.fact)
        if len(facts) > _MOST_FORGOTTEN:
            raise RefusedError("many facts fit that; ask which one is meant")
        self._memory.forget_facts(fact.id for fact in facts)
        return "forgotten"

    async def _note(self, given: NewQuestion, _: Use) -> str:
        return "noted" if self._memory.questions.note(Question(0, given.text)) else "already noted"

    def _promote(self, fact: Fact, use: Use, *, heard: bool) -> str:
        if any(each.id == fact.id for each in use.stored):  # one turn is one hearing
            return f"already stored: {fact.text}"
        return _stored(self._memory.facts.promote(fact.id, heard=heard), use)

    def _meant(self, description: str) -> list[Fact]:
        if exact := self._memory.facts.saying(description):
            return [exact]
        gist = english.gist(description) or wording.stems(description)
        hits = self._search.find(description, 10)
        found = [hit.fact for hit in hits if gist and gist <= wording.stems(hit.fact.text)]
        # Another name or number is another fact, however alike the rest is.
        values = wording.stems(" ".join(english.values(description)))
        if not found and hits and hits[0].relevance >= _SURELY_MEANT:
            found = [hits[0].fact] if values <= wording.stems(hits[0].fact.text) else []
        if not found:
            raise RefusedError("no stored fact fits that")
        return found


def _stored(fact: Fact, use: Use) -> str:
    use.stored.append(fact)
    return f"stored, {fact.confidence.label}: {fact.text}"
