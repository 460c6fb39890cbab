"""How facts are learned, promoted, superseded and edited."""

from __future__ import annotations

from dataclasses import replace

from rocky_brain.memory.database import Database
from rocky_brain.memory.facts import Confidence, Fact, FactReader
from rocky_brain.memory.links import AMONG, Link, id_list
from rocky_brain.memory.people import People
from rocky_brain.memory.text import cleaned, key
from rocky_brain.memory.utterances import Utterance, Utterances
from rocky_common.errors import RockyError

_PLAIN_COLUMNS = (
    *("confidence", "heard_count", "created", "updated"),
    *("person", "said_at", "superseded", "expires", "unchecked", "topic", "private"),
)
_NAMES, _MARKS = ", ".join(_PLAIN_COLUMNS), ", ".join("?" * len(_PLAIN_COLUMNS))


class FactWriter(FactReader):
    """Erasing is left to `Memory`, since it reaches other tables too."""

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._utterances = Utterances(database)
        self._people = People(database)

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
