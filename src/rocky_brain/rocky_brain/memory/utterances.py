"""What people said to Rocky. It is written down first, and thought over later."""

from __future__ import annotations

from dataclasses import astuple, dataclass

from rocky_brain.memory.database import Database
from rocky_brain.memory.links import ForgottenError
from rocky_brain.memory.people import People
from rocky_brain.memory.text import MAX_QUOTE, cleaned, stems

_INSERT = "INSERT OR IGNORE INTO {} VALUES (?, ?, ?, ?, ?)"


@dataclass(frozen=True)
class Utterance:
    id: int
    text: str
    person: str  # empty if that is not known
    replying_to: str  # the question of Rocky's that it follows
    said_at: float


class Utterances:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(
        self, text: str, person: str = "", replying_to: str = "", said_at: float = 0.0
    ) -> Utterance:
        """Write down a pending utterance. It is on disk when this returns."""
        row = (
            cleaned(text, "the utterance", MAX_QUOTE, required=False),
            People(self._db).owner_of(person),
            cleaned(replying_to[-MAX_QUOTE:], "the question", MAX_QUOTE, required=False),
            said_at or self._db.clock(),
        )
        with self._db.transaction("BEGIN IMMEDIATE"):
            self._db.run(_INSERT.format("pending"), None, *row)
            return Utterance(self._db.value("SELECT last_insert_rowid()"), *row)

    def pending(self) -> list[Utterance]:
        """Those that have yet to be thought over, oldest first."""
        return self._select("pending ORDER BY said_at, id")

    def count_pending(self) -> int:
        return int(self._db.value("SELECT count(*) FROM pending"))

    def kept(self) -> list[Utterance]:
        """Those that a fact or a question links to. Some may still be pending."""
        return self._select("utterances ORDER BY id")

    def settle(self, *utterance_ids: int) -> None:
        """They have been thought over. One that nothing links to leaves no trace in the file."""
        with self._db.transaction("BEGIN IMMEDIATE"):
            settled = set(utterance_ids)
            rest = [each for each in self.pending() if each.id not in settled]
            # Deleting one row would miss the copies that SQLite leaves when it moves rows between
            # pages. Emptying the table zeroes all of its pages.
            self._db.run("DELETE FROM pending")
            for each in rest:
                self._db.run(_INSERT.format("pending"), *astuple(each))

    def keep(self, source: Utterance) -> int:
        """Make it outlast `settle`, inside the change that links to it. Returns its id."""
        self._db.run(_INSERT.format("utterances"), *astuple(self.as_stored(source)))
        return source.id

    def as_stored(self, source: Utterance) -> Utterance:
        """Its person may have been named since it was read. Raises ForgottenError if it is gone."""
        for table in ("utterances", "pending"):
            for stored in self._select(
                f"{table} WHERE id = ? AND text = ?", source.id, source.text
            ):
                return stored
        raise ForgottenError("the words that this came from have been forgotten")

    def drop_questions_on(self, forgotten: str) -> None:
        """Inside an erasure. His question, kept with its answer, may repeat what is forgotten."""
        subject = stems(forgotten)
        for table in ("pending", "utterances"):
            for each in self._select(f"{table} WHERE replying_to != ''"):
                if subject & stems(each.replying_to):
                    self._db.run(f"UPDATE {table} SET replying_to = '' WHERE id = ?", each.id)

    def _select(self, clause: str, *values: object) -> list[Utterance]:
        return [Utterance(*row) for row in self._db.run(f"SELECT * FROM {clause}", *values)]
