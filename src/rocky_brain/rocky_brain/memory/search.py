"""Finds the facts that answer a question.

Full text and sentence vectors each propose facts. The best few are then compared with the question
word by word: each of its words is matched to the closest in the fact, so "job" finds "works".
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from rocky_brain.memory import wording
from rocky_brain.memory.embedder import Embedder
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.meanings import Meanings
from rocky_brain.memory.store import Memory

_PROPOSED = 200  # by each method
_COMPARED = 50
_MAX_TERMS = 32
# Weights beside the word-by-word match, fitted on the tuning split of `rocky bench memory`.
_FIRST_PASS_TEXT = 0.02
_SENTENCE = 0.5
_TEXT = 0.007
_DETAIL = 0.06  # for each factor of e in length: a longer fact more often holds the answer
_SUBJECT = 0.05  # the fact begins with a name in the question
_TIE = 0.004  # for each step of confidence


@dataclass(frozen=True)
class Hit:
    fact: Fact
    #: How fully the fact covers the query, from about 0 to 1, however many facts there are.
    relevance: float
    score: float  # for ranking only

    @property
    def near(self) -> bool:
        """It is on the query's subject. Vectors always find something, however far."""
        return self.relevance >= 0.3


class Search:
    """Without an embedder it uses full text alone."""

    def __init__(self, memory: Memory, embedder: Embedder | None = None) -> None:
        self._memory = memory
        self.embedder = embedder
        self._meanings = Meanings(memory.database, embedder) if embedder else None

    def catching_up(self) -> Iterator[int]:
        """Embed new facts, a batch for each step. Until then only their words find them."""
        return self._meanings.catching_up() if self._meanings else iter(())

    def catch_up(self) -> int:
        return sum(self.catching_up())

    def find(self, query: str, top: int = 5) -> list[Hit]:
        query = wording.cleaned(query, "the query", wording.MAX_QUOTE, required=False)
        if not wording.words(query):
            return []
        text = self._by_text(query, max(top, _PROPOSED))
        cosines: dict[int, float] = {}
        if self._meanings:
            meaning = self._meanings.embed(query)
            cosines = self._meanings.nearest(meaning.sentence, max(top, _PROPOSED), text)
        # A fact that is not embedded yet is taken to be fairly close.
        first = {i: cosines.get(i, 0.4) + _FIRST_PASS_TEXT * text.get(i, 0) for i in text | cosines}
        chosen = sorted(first, key=lambda i: -first[i])[: max(top, _COMPARED)]
        words = self._meanings.words(chosen) if self._meanings else {}

        asked = wording.stems(query)
        names = set(re.findall(r"\b[A-Z]\w+", query)) - {"The", "My"}
        hits = []
        for fact in self._memory.facts.some(chosen):
            if fact.id in words:
                relevance = float((meaning.words @ words[fact.id].T).max(axis=1).mean())
                score = relevance + _SENTENCE * cosines.get(fact.id, 0.0)
                score += _DETAIL * math.log(min(len(words[fact.id]), 20) / 10)
            else:
                score = relevance = len(asked & wording.stems(fact.text)) / max(len(asked), 1)
            score += _TEXT * text.get(fact.id, 0.0) + _TIE * fact.confidence
            score += _SUBJECT * (re.split(r"\W", fact.text, maxsplit=1)[0] in names)
            hits.append(Hit(fact, relevance, score))
        return sorted(hits, key=lambda hit: (-hit.score, -hit.fact.updated))[:top]

    def _by_text(self, query: str, count: int) -> dict[int, float]:
        """BM25 scores, by id."""
        terms = list(dict.fromkeys(wording.content_words(query) or wording.words(query)))
        rows = self._memory.database.run(
            "SELECT rowid, -bm25(fact_words) AS score FROM fact_words WHERE text MATCH ?"
            " ORDER BY score DESC LIMIT ?",
            " OR ".join(f'"{term}"' for term in terms[-_MAX_TERMS:]),
            count,
        )
        return dict(rows)
