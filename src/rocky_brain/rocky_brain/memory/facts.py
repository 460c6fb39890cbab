"""Facts: how they are learned, promoted, superseded and edited."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

from rocky_brain.memory.database import Database
from rocky_brain.memory.links import AMONG, Link, Links, id_list
from rocky_brain.memory.people import People
from rocky_brain.memory.text import cleaned, key
from rocky_brain.memory.utterances import Utterance, Utterances
from rocky_common.errors import ErrorCode, RockyError

FUZZY_AFTER = 30 * 24 * 3600.0  # s
_MAX_WORDS = 32  # of a query

# A condition that takes the time now. Its first term lets SQLite use the index `facts_that_end`.
PAST = "((superseded OR expires) AND (superseded OR expires <= ?))"
_SELECT = """
    SELECT id, text, coalesce((SELECT text FROM utterances WHERE id = quote), ''),
      confidence, heard_count, created, updated,
      (SELECT json_group_array(text) FROM
        (SELECT text FROM earlier WHERE fact = facts.id ORDER BY id)),
      person, said_at, superseded, coalesce(superseded_by, 0), expires, unchecked, topic,
      private
    FROM facts
"""
_PLAIN_COLUMNS = (
    *("confidence", "heard_count", "created", "updated"),
    *("person", "said_at", "superseded", "expires", "unchecked", "topic", "private"),
)
_NAMES, _MARKS = ", ".join(_PLAIN_COLUMNS), ", ".join("?" * len(_PLAIN_COLUMNS))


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


class Facts:
    """A fact is current until it is superseded or expires. Then it is past, and still stored."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self._links = Links(database)
        self._utterances = Utterances(database)
        self._people = People(database)

    def count(self, confidence: Confidence | None = None) -> int:
        """Of current facts."""
        which = "" if confidence is None else f"WHERE confidence = {confidence.value}"
        past = f"{which} AND {PAST}" if which else f"WHERE {PAST}"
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
            f"SELECT id FROM facts WHERE NOT {PAST} AND person = coalesce(?, person)"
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
        return {row[0] for row in self._db.run(f"SELECT id FROM facts WHERE {PAST}", self._now)}

    def unchecked(self, limit: int = -1) -> list[Fact]:
        """Those that the mind has yet to compare with the rest, oldest first."""
        return self._current("AND unchecked ORDER BY id LIMIT ?", limit)

    def count_unchecked(self) -> int:
        query = f"SELECT count(*) FROM facts WHERE unchecked AND NOT {PAST}"
        return int(self._db.value(query, self._now))

    def mark_checked(self, *fact_ids: int) -> None:
        with self._db.change():
            self._db.run(f"UPDATE facts SET unchecked = 0 WHERE id {AMONG}", id_list(fact_ids))

    def mark_private(self, *fact_ids: int) -> None:
        with self._db.change():
            self._db.run(f"UPDATE facts SET private = 1 WHERE id {AMONG}", id_list(fact_ids))
            for fact_id in fact_ids:
                self._drop_follow_ups(fact_id)

    def add(
        self,
        text: str,
        *,
        source: Utterance | None = None,
        person: str = "",
        expires: float = 0.0,
        topic: str = "",
        private: bool = False,
    ) -> Fact:
        """Store a fact as written, or promote the person's current one with this wording.

        It is the source's person's, or else `person`'s, or else the teacher's.
        Raises ForgottenError if the source has been forgotten.
        """
        text = cleaned(text, "the fact")
        with self._db.change():
            now = self._now
            source = source and self._utterances.as_stored(source)
            person = source.person if source else self._people.owner_of(person)
            # An utterance is thought over again after a crash, and must not count twice.
            for fact in self.learned_from([source.id]) if source else ():
                if key(text) in map(key, (fact.text, *fact.earlier)):
                    return fact
            if twin := self.saying(text, person):
                if twin.expires:
                    self.put(replace(twin, expires=expires and max(expires, twin.expires)))
                if private:
                    self.mark_private(twin.id)
                return self.promote(twin.id, heard=True, source=source)
            fact = Fact(
                *(0, text, "", Confidence.HEARD_ONCE, 1, now, now),
                person=person,
                said_at=source.said_at if source else now,
                private=private,
                expires=expires,
                unchecked=not source,
                topic=cleaned(topic, "the topic", required=False),
            )
            fact_id = self.put(fact)
            if source:
                self.link(fact_id, source, as_quote=True)
            return self.get(fact_id)

    def promote(
        self, fact_id: int, *, heard: bool = False, source: Utterance | None = None
    ) -> Fact:
        """One step towards mastered, because it was heard again or confirmed. Once per source."""
        with self._db.change():
            fact = self.get(fact_id)
            if source:
                if fact in self.learned_from([source.id]):
                    return fact
                self.link(fact_id, source, as_quote=heard)
            self._db.run(
                "UPDATE facts SET confidence = min(confidence + 1, ?),"
                " heard_count = heard_count + ?, updated = ? WHERE id = ?",
                *(Confidence.MASTERED, heard, self._now, fact_id),
            )
            return self.get(fact_id)

    def supersede(self, old_id: int, *, by: int, at: float = 0.0) -> Fact:
        """A newer fact takes the place of an old one, which stays. Returns the old one.

        `by` is 0 if the fact has ended and no stored one says what holds instead.
        """
        with self._db.change():
            old = self.get(old_id)
            if by != old_id and not old.superseded_by and (by or not old.superseded):
                self._db.run(
                    "UPDATE facts SET superseded = ?, superseded_by = ? WHERE id = ?",
                    *(old.superseded or at or self._now, self.get(by).id if by else None, old_id),
                )
                self._drop_follow_ups(old_id)
            return self.get(old_id)

    def restore(self, fact_id: int) -> Fact:
        """Undo a supersession. The fact that took its place stays current too."""
        with self._db.change():
            fact = self.get(fact_id)
            if not fact.superseded:
                raise RockyError(f"fact {fact_id} has not been superseded")
            if twin := self.saying(fact.text, fact.person):
                raise RockyError(f"he knows that already, as fact {twin.id}")
            self._db.run(
                "UPDATE facts SET superseded = 0, superseded_by = NULL, updated = ? WHERE id = ?",
                *(self._now, fact_id),
            )
            return self.get(fact_id)

    def correct(self, fact_id: int, text: str) -> Fact:
        """The owner's edit. The fact keeps its id, its confidence and its links."""
        text = cleaned(text, "the fact")
        with self._db.change():
            fact = self.get(fact_id)
            if text == fact.text:
                return fact
            self._drop_follow_ups(fact_id)
            fact = replace(fact, earlier=(*fact.earlier, fact.text))
            twin = self.saying(text, fact.person)
            if twin and twin.id != fact_id and fact.is_current(self._now):
                fact = self._absorb(fact, twin)
            self.put(replace(fact, text=text, updated=self._now, unchecked=True, topic=""))
            self._db.run("UPDATE facts SET quote = NULL WHERE id = ?", fact_id)
            return self.get(fact_id)

    def link(self, fact_id: int, source: Utterance, *, as_quote: bool) -> None:
        """Record a source, inside a change. It becomes the quote only if the fact has none."""
        self._links.add(Link.FACT_TO_UTTERANCE, fact_id, [self._utterances.keep(source)])
        if as_quote:
            self._db.run(
                "UPDATE facts SET quote = ? WHERE id = ? AND quote IS NULL", source.id, fact_id
            )

    def put(self, fact: Fact) -> int:
        """Write a checked record, inside a change. Id 0 makes a new one.

        Its quote and its successor are links, which `link` and `supersede` make.
        """
        plain = [getattr(fact, column) for column in _PLAIN_COLUMNS]
        fact_id, wording = fact.id, (fact.text, key(fact.text))
        if fact_id:
            self._db.run(f"UPDATE facts SET ({_NAMES}) = ({_MARKS}) WHERE id = ?", *plain, fact_id)
            # Apart, because a new text costs the fact its stored meaning.
            self._db.run(
                "UPDATE facts SET (text, key) = (?, ?) WHERE id = ? AND text != ?",
                *(*wording, fact_id, fact.text),
            )
            self._db.run("DELETE FROM earlier WHERE fact = ?", fact_id)
        else:
            insert = f"INSERT INTO facts (text, key, {_NAMES}) VALUES (?, ?, {_MARKS})"
            self._db.run(insert, *wording, *plain)
            fact_id = self._db.value("SELECT last_insert_rowid()")
        for old in fact.earlier:
            self._db.run("INSERT INTO earlier VALUES (NULL, ?, ?, ?)", fact_id, old, key(old))
        return fact_id

    @property
    def _now(self) -> float:
        return self._db.clock()

    def _absorb(self, fact: Fact, twin: Fact) -> Fact:
        """An edit has made two facts the same. The twin goes, and `fact` takes all that it had."""
        for table, column in (
            (Link.FACT_TO_UTTERANCE, "derived"),
            (Link.QUESTION_TO_FACT, "source"),
            (Link.VISIT_TO_FACT, "source"),
            ("facts", "superseded_by"),
        ):
            update = f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?"
            self._db.run(update, fact.id, twin.id)
        self._db.run("DELETE FROM facts WHERE id = ?", twin.id)
        return replace(
            fact,
            confidence=max(fact.confidence, twin.confidence),
            heard_count=fact.heard_count + twin.heard_count,
            private=fact.private or twin.private,
            earlier=(*twin.earlier, *fact.earlier),
            expires=fact.expires and twin.expires and max(fact.expires, twin.expires),
        )

    def _drop_follow_ups(self, fact_id: int) -> None:
        """A greeting that was written from this fact would state what he must no longer say."""
        visits = self._links.derived_from(Link.VISIT_TO_FACT, [fact_id])
        self._db.run(f"UPDATE visits SET follow_up = '' WHERE id {AMONG}", id_list(visits))

    def _current(self, clause: str, *values: object) -> list[Fact]:
        return self._select(f"WHERE NOT {PAST} {clause}", self._now, *values)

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
