"""Facts: how they are learned, promoted and corrected."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from rocky_brain.memory import wording
from rocky_brain.memory.database import Database
from rocky_common.errors import RockyError

FUZZY_AFTER = 30 * 24 * 3600.0  # s

_SELECT = """
    SELECT id, text, quote, confidence, heard_count, created, updated,
      (SELECT json_group_array(text) FROM
        (SELECT text FROM earlier WHERE fact = facts.id ORDER BY id))
    FROM facts
"""


class Confidence(IntEnum):
    HEARD_ONCE = 0
    CONFIRMED = 1
    MASTERED = 2

    @property
    def label(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Fact:
    id: int
    text: str
    quote: str
    confidence: Confidence
    heard_count: int
    created: float
    updated: float
    earlier: tuple[str, ...] = ()  # the wordings that corrections replaced, oldest first
    fuzzy: bool = False  # heard once, long ago


class Facts:
    def __init__(self, database: Database) -> None:
        self._db = database

    def count(self, confidence: Confidence | None = None) -> int:
        if confidence is None:
            return int(self._db.value("SELECT count(*) FROM facts"))
        return int(self._db.value("SELECT count(*) FROM facts WHERE confidence = ?", confidence))

    def all(self) -> list[Fact]:
        return self._select("ORDER BY id")

    def newest(self, limit: int, offset: int = 0) -> list[Fact]:
        return self._select("ORDER BY id DESC LIMIT ? OFFSET ?", limit, offset)

    def some(self, ids: Iterable[int]) -> list[Fact]:
        """Those that still exist."""
        return self._select("WHERE id IN (SELECT value FROM json_each(?))", json.dumps(list(ids)))

    def get(self, fact_id: int) -> Fact:
        for fact in self.some([fact_id]):
            return fact
        raise RockyError(f"there is no fact {fact_id}")

    def saying(self, text: str) -> Fact | None:
        """The fact with this wording."""
        return next(iter(self._select("WHERE key = ?", wording.key(text))), None)

    def once_saying(self, text: str) -> list[Fact]:
        """The facts that had this wording before a correction."""
        return self._select("WHERE id IN (SELECT fact FROM earlier WHERE key=?)", wording.key(text))

    def use_word(self, word: str) -> bool:
        """Whether any fact has this word, in any form. It is one of `wording.words`."""
        found = self._db.run("SELECT 1 FROM fact_words WHERE text MATCH ? LIMIT 1", f'"{word}"')
        return bool(found)

    def add(self, text: str, quote: str = "") -> Fact:
        """Store a fact as written, or promote the one that already has this wording."""
        text, quote = _checked(text, quote)
        with self._db.change():
            if known := self.saying(text):
                return self.promote(known.id, heard=True)
            now = self._db.clock()
            return self.get(self.put(Fact(0, text, quote, Confidence.HEARD_ONCE, 1, now, now)))

    def promote(self, fact_id: int, *, heard: bool = False) -> Fact:
        """One step towards mastered, because it was heard again or the owner confirmed it."""
        with self._db.change():
            self._db.run(
                "UPDATE facts SET confidence = min(confidence + 1, ?),"
                " heard_count = heard_count + ?, updated = ? WHERE id = ?",
                *(Confidence.MASTERED, heard, self._db.clock(), self.get(fact_id).id),
            )
            return self.get(fact_id)

    def correct(self, fact_id: int, text: str, quote: str = "") -> Fact:
        """Supersede a fact. Told aloud it is heard once again; edited it keeps its confidence."""
        text, quote = _checked(text, quote)
        with self._db.change():
            old = self.get(fact_id)
            if text == old.text:
                return old
            sure, count = (Confidence.HEARD_ONCE, 1) if quote else (old.confidence, old.heard_count)
            earlier = (*old.earlier, old.text)
            if (twin := self.saying(text)) and twin.id != old.id:
                sure, count = max(sure, twin.confidence), count + twin.heard_count
                earlier = (*twin.earlier, *earlier)
                self._db.run("DELETE FROM facts WHERE id = ?", twin.id)
            self.put(Fact(old.id, text, quote, sure, count, old.created, self._db.clock(), earlier))
            return self.get(fact_id)

    def put(self, fact: Fact) -> int:
        """Write a checked record whole, inside a change. Id 0 makes a new one."""
        rest = (fact.quote, fact.confidence, fact.heard_count, fact.created, fact.updated)
        text = (fact.text, wording.key(fact.text))
        fact_id = fact.id
        if fact_id:
            self._db.run(
                "UPDATE facts SET (quote, confidence, heard_count, created, updated)"
                " = (?, ?, ?, ?, ?) WHERE id = ?",
                *(*rest, fact_id),
            )
            # Apart, because a new text costs the fact its stored meaning.
            self._db.run(
                "UPDATE facts SET (text, key) = (?, ?) WHERE id = ? AND text != ?",
                *(*text, fact_id, fact.text),
            )
            self._db.run("DELETE FROM earlier WHERE fact = ?", fact_id)
        else:
            self._db.run("INSERT INTO facts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", *text, *rest)
            fact_id = self._db.value("SELECT last_insert_rowid()")
        for old in fact.earlier:
            self._db.run("INSERT INTO earlier VALUES (NULL, ?,?,?)", fact_id, old, wording.key(old))
        return fact_id

    def _select(self, clause: str, *values: object) -> list[Fact]:
        stale = self._db.clock() - FUZZY_AFTER
        rows = self._db.run(_SELECT + clause, *values)
        return [
            Fact(
                *(fact_id, text, quote, Confidence(sure), count, created, updated),
                earlier=tuple(json.loads(earlier)) if earlier != "[]" else (),
                fuzzy=sure == Confidence.HEARD_ONCE and updated < stale,
            )
            for fact_id, text, quote, sure, count, created, updated, earlier in rows
        ]


def _checked(text: str, quote: str) -> tuple[str, str]:
    return (
        wording.cleaned(text, "the fact"),
        wording.cleaned(quote, "the quote", wording.MAX_QUOTE, required=False),
    )
