"""Finds the facts that answer a question.

Full text and sentence vectors each propose facts. The best few are then compared with the question
word by word: each of its words is matched to the closest in the fact, so "job" finds "works".
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from rocky_brain.memory import ranking
from rocky_brain.memory.embedder import Embedder, Meaning
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.meanings import Meanings
from rocky_brain.memory.ranking import Likeness
from rocky_brain.memory.store import Memory
from rocky_brain.memory.text import MAX_QUOTE, cleaned, content_words, same_person, stems, words

_PROPOSED = 200  # by each method
_COMPARED = 50
_BROWSED = 100  # by meaning
_MAX_TERMS = 32
_BM25_TO_COSINE = 0.02
_CROWD = 20  # candidates, below which they are too few to say what is typical


@dataclass(frozen=True)
class Hit:
    fact: Fact
    #: How fully the fact covers the query, from about 0 to 1, however many facts there are.
    relevance: float
    sense: float  # the cosine between the two as wholes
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
        """The same at once, on every core, for a caller who is waiting."""
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return sum(self._meanings.catching_up(pool.map)) if self._meanings else 0

    def find(self, query: str, top: int = 5, past: bool = False) -> list[Hit]:
        """Among current facts, and with `past` among superseded and expired ones too."""
        query = cleaned(query, "the query", MAX_QUOTE, required=False)
        if not words(query):
            return []
        excluded = set() if past else self._memory.facts.past_ids()
        text = self._by_text(query, max(top, _PROPOSED), excluded)
        meaning = self._meanings.embed(query) if self._meanings else None
        cosines: dict[int, float] = {}
        if self._meanings and meaning:
            cosines = self._meanings.nearest(meaning.sentence, max(top, _PROPOSED), text, excluded)
        # A fact that is not embedded yet is taken to be fairly close.
        first = {i: cosines.get(i, 0.4) + _BM25_TO_COSINE * text.get(i, 0) for i in text | cosines}
        facts = self._memory.facts.some(
            sorted(first, key=lambda i: -first[i])[: max(top, _COMPARED)]
        )

        names = set(re.findall(r"(?<!^)\b[A-Z]\w+", query)) & set(map(ranking.subject, facts))
        likeness = self._compare(query, names, meaning, facts, cosines) if meaning else {}
        asked, rank = stems(query), ranking.Ranking(query, names)
        hits = []
        for fact in facts:
            shared = len(asked & stems(fact.text)) / max(len(asked), 1)
            like = likeness.get(fact.id) or Likeness(shared, shared)
            score = rank.score(fact, like, text.get(fact.id, 0.0))
            hits.append(Hit(fact, (like.words + like.sentence) / 2, like.sentence, score))
        return sorted(hits, key=lambda hit: (-hit.score, -hit.fact.updated))[:top]

    def browse(self, query: str, person: str | None = None) -> list[int]:
        """For a search box: the ids of all facts with these words, then of near ones."""
        near = [
            hit.fact.id
            for hit in self.find(query, _BROWSED)
            if hit.near and (person is None or same_person(hit.fact.person, person))
        ]
        return list(dict.fromkeys([*self._memory.facts.ids_with(query, person), *near]))

    def _compare(
        self,
        query: str,
        names: set[str],
        meaning: Meaning,
        facts: list[Fact],
        cosines: dict[int, float],
    ) -> dict[int, Likeness]:
        assert self._meanings is not None
        sentence = self._meanings.sentence
        topic = meaning.sentence
        if names:
            nameless = re.sub(rf"\b({'|'.join(names)})('s)?\b", "", query)
            topic = self._meanings.embed(nameless).sentence
        nearest = sorted(cosines, key=lambda i: -cosines[i])[:_PROPOSED]
        # In a small memory, a fact would count against itself as much as a crowd does.
        typical = np.mean([sentence(i) for i in nearest], axis=0) if len(nearest) > _CROWD else None
        return {
            i: Likeness(
                words=float((meaning.words @ vectors.T).max(axis=1).mean()),
                sentence=cosines.get(i, 0.0),
                topic=float(sentence(i) @ topic),
                crowd=0.5 if typical is None else float(sentence(i) @ typical),
                neighbour=max(float(sentence(i + step) @ meaning.sentence) for step in (-1, 1)),
            )
            for i, vectors in self._meanings.words([fact.id for fact in facts]).items()
        }

    def _by_text(self, query: str, count: int, excluded: set[int]) -> dict[int, float]:
        """BM25 scores, by id."""
        terms = list(dict.fromkeys(content_words(query) or words(query)))
        rows = self._memory.database.run(
            "SELECT rowid, -bm25(fact_words) AS score FROM fact_words WHERE text MATCH ?"
            " ORDER BY score DESC LIMIT ?",
            " OR ".join(f'"{term}"' for term in terms[-_MAX_TERMS:]),
            count + len(excluded),
        )
        return dict([row for row in rows if row[0] not in excluded][:count])
