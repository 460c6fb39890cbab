"""What a fact is, and the ways to look one up. `fact_writer` changes them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from rocky_brain.memory.database import Database
from rocky_brain.memory.links import AMONG, Link, Links, id_list
from rocky_brain.memory.text import key
from rocky_common.errors import ErrorCode, RockyError

FUZZY_AFTER = 30 * 24 * 3600.0  # s
_MAX_WORDS = 32  # of a query

# A condition that takes the time now. Its first term lets SQLite use the index `facts_that_end`.
_PAST = "((superseded OR expires) AND (superseded OR expires <= ?))"
_SELECT = """
    SELECT id, text, coalesce((SELECT text FROM utterances WHERE id = quote), ''),
      confidence, heard_count, created, updated,
      (SELECT json_group_array(text) FROM
        (SELECT text FROM earlier WHERE fact = facts.id ORDER BY id)),
      person, said_at, superseded, coalesce(superseded_by, 0), expires, unchecked, topic,
      private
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
    text: str  # in the first person of whoever said it
    quote: str
    confidence: Confidence
    heard_count: int
    created: float
    updated: float
    earlier: tuple[str, ...] = ()  # the wordings that edits replaced, oldest first
    fuzzy: bool = False  # heard once, long ago
    person: str = ""  # empty if that is not known
    said_at: float = 0.0  # when it was first said
    superseded: float = 0.0  # when a newer fact took its place; 0 if none has
    superseded_by: int = 0  # that fact, unless it has been forgotten
    expires: float = 0.0  # 0 for never
    unchecked: bool = False  # the mind has yet to compare it with what else he knows
    topic: str = ""  # embedded with the text, so that "job" finds "I am a nurse"
    private: bool = False  # he tells it only to its person

    def is_current(self, now: float) -> bool:
        return not self.superseded and not 0 < self.expires <= now


class FactReader:
    """A fact is current until it is superseded or expires. Then it is past, and still stored."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self._links = Links(database)

    def count(self, confidence: Confidence | None = None) -> int:
        """Of current facts."""
        which = "" if confidence is None else f"WHERE confidence = {confidence.value}"
        past = f"{which} AND {_PAST}" if which else f"WHERE {_PAST}"
        # Both counts come from indexes, whereas one of current facts would read every row.
        query = f"SELECT (SELECT count(*) FROM facts {which}) - (SELECT count(*) FROM facts {past})"
        return int(self._db.value(query, self._now))

    def all(self, *, past: bool = False) -> list[Fact]:
        """The current facts, and with `past` the others too."""
        return self._select("ORDER BY id") if past else self._current("ORDER BY id")

    def newest(self, limit: int, offset: int = 0) -> list[Fact]:
        return self._current("ORDER BY id DESC LIMIT ? OFFSET ?", limit, offset)

    def ids_with(self, query: str, person: str | None = None) -> list[int]:
        """Current facts in which each word of the query begins a word. Whole words come first.

        A word outside ASCII may stand anywhere, since Chinese and Japanese have no spaces.
        """
        words = [f" {word}" if word.isascii() else word for word in key(query).split()[:_MAX_WORDS]]
        rows = self._db.run(
            f"SELECT id FROM facts WHERE NOT {_PAST} AND person = coalesce(?, person)"
            + " AND instr(' ' || key, ?)" * len(words)
            + " ORDER BY instr(' ' || key || ' ', ?) = 0, id DESC",
            *(self._now, person, *words, f" {key(query)} "),
        )
        return [fact_id for (fact_id,) in rows]

    def replaced_by(self, fact_ids: Iterable[int]) -> list[Fact]:
        """The facts that these superseded, and so on back."""
        return self._select(
            "WHERE superseded_by IN (WITH RECURSIVE line (id) AS (SELECT value FROM json_each(?)"
            " UNION SELECT facts.id FROM facts JOIN line ON superseded_by = line.id)"
            " SELECT id FROM line) ORDER BY superseded DESC",
            id_list(fact_ids),
        )

    def some(self, ids: Iterable[int]) -> list[Fact]:
        """Those that still exist, current or past."""
        return self._select(f"WHERE id {AMONG}", id_list(ids))

    def get(self, fact_id: int) -> Fact:
        for fact in self.some([fact_id]):
            return fact
        raise RockyError(f"there is no fact {fact_id}", ErrorCode.NOT_FOUND)

    def saying(self, text: str, person: str = "") -> Fact | None:
        """This person's current fact with this wording."""
        return next(iter(self._current("AND key = ? AND person = ?", key(text), person)), None)

    def worded(self, text: str) -> list[Fact]:
        """Anyone's facts with this wording, current or past."""
        return self._select("WHERE key = ? ORDER BY id", key(text))

    def once_saying(self, text: str) -> list[Fact]:
        """The facts that had this wording before an edit."""
        return self._select("WHERE id IN (SELECT fact FROM earlier WHERE key = ?)", key(text))

    def said_between(self, start: float, end: float) -> list[Fact]:
        """The facts, current or past, that were said or said again from `start` until `end`."""
        return self._select(
            "WHERE (said_at >= ?1 AND said_at < ?2) OR id IN (SELECT derived FROM fact_utterances"
            " JOIN utterances ON id = source WHERE said_at >= ?1 AND said_at < ?2)"
            " ORDER BY said_at, id",
            *(start, end),
        )

    def learned_from(self, utterance_ids: Iterable[int]) -> list[Fact]:
        return self.some(self._links.derived_from(Link.FACT_TO_UTTERANCE, utterance_ids))

    def past_ids(self) -> set[int]:
        return {row[0] for row in self._db.run(f"SELECT id FROM facts WHERE {_PAST}", self._now)}

    def unchecked(self, limit: int = -1) -> list[Fact]:
        """Those that the mind has yet to compare with the rest, oldest first."""
        return self._current("AND unchecked ORDER BY id LIMIT ?", limit)

    def count_unchecked(self) -> int:
        query = f"SELECT count(*) FROM facts WHERE unchecked AND NOT {_PAST}"
        return int(self._db.value(query, self._now))

    @property
    def _now(self) -> float:
        return self._db.clock()

    def _current(self, clause: str, *values: object) -> list[Fact]:
        return self._select(f"WHERE NOT {_PAST} {clause}", self._now, *values)

    def _select(self, clause: str, *values: object) -> list[Fact]:
        stale = self._now - FUZZY_AFTER
        return [_fact(row, stale) for row in self._db.run(_SELECT + clause, *values)]


def _fact(row: tuple[Any, ...], stale: float) -> Fact:
    fact_id, text, quote, sure, count, created, updated, earlier = row[:8]
    person, said_at, superseded, superseded_by, expires, unchecked, topic, private = row[8:]
    return Fact(
        *(fact_id, text, quote, Confidence(sure), count, created, updated),
        earlier=tuple(json.loads(earlier)) if earlier != "[]" else (),
        fuzzy=sure == Confidence.HEARD_ONCE and updated < stale,
        person=person,
        said_at=said_at,
        superseded=superseded,
        superseded_by=superseded_by,
        expires=expires,
        unchecked=bool(unchecked),
        topic=topic,
        private=bool(private),
    )
