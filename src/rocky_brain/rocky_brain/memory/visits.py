"""What Rocky keeps of each visit."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from rocky_brain.memory.database import Database
from rocky_brain.memory.links import AMONG, ForgottenError, Link, Links, id_list
from rocky_brain.memory.people import People
from rocky_brain.memory.text import MAX_QUOTE, cleaned


@dataclass(frozen=True)
class Visit:
    id: int
    summary: str
    follow_up: str  # what he means to ask next time
    started: float
    ended: float
    greeted: bool = False  # he has asked it
    person: str = ""  # whom it was with, and whom he means to ask


class Visits:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Visit]:
        return self._select("ORDER BY started, id")

    def last(self, person: str | None = None) -> Visit | None:
        """This person's, or with None anyone's."""
        owner = person if person is None else People(self._db).owner_of(person)
        clause = "WHERE person = coalesce(?, person) ORDER BY started DESC, id DESC LIMIT 1"
        return next(iter(self._select(clause, owner)), None)

    def between(self, start: float, end: float) -> list[Visit]:
        """Those of which any part lies from `start` until `end`, oldest first."""
        return self._select("WHERE ended >= ? AND started < ? ORDER BY started, id", start, end)

    def has(self, visit: Visit) -> bool:
        """Whether this visit is stored, to the millisecond that an export keeps."""
        near = self._select(
            "WHERE started BETWEEN ? AND ?", visit.started - 0.001, visit.started + 0.001
        )
        return any((each.summary, each.person) == (visit.summary, visit.person) for each in near)

    def put(self, visit: Visit, facts: Iterable[int] = ()) -> int:
        """Store a visit, or with its id a later account of it, made from these facts.

        Raises ForgottenError if the visit or one of the facts has been forgotten.
        """
        summary, follow_up = (
            cleaned(text, "the summary", MAX_QUOTE, required=False)
            for text in (visit.summary, visit.follow_up)
        )
        person = People(self._db).owner_of(visit.person)
        row = (summary, follow_up, visit.started, visit.ended, visit.greeted, person)
        sources = set(facts)
        with self._db.change():
            stored = self._db.value(
                f"SELECT count(*) FROM facts WHERE id {AMONG}", id_list(sources)
            )
            if stored < len(sources) or (visit.id and not self._select("WHERE id = ?", visit.id)):
                raise ForgottenError("something that was said in this visit has been forgotten")
            self._db.run(
                "INSERT INTO visits VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
                " (summary, follow_up, started, ended, greeted, person) = (?2, ?3, ?4, ?5, ?6, ?7)",
                *(visit.id or None, *row),
            )
            visit_id = visit.id or int(self._db.value("SELECT last_insert_rowid()"))
            Links(self._db).add(Link.VISIT_TO_FACT, visit_id, sources)
            return visit_id

    def mark_greeted(self, visit_id: int) -> None:
        with self._db.change():
            self._db.run("UPDATE visits SET greeted = 1 WHERE id = ?", visit_id)

    def _select(self, clause: str, *values: object) -> list[Visit]:
        rows = self._db.run(f"SELECT * FROM visits {clause}", *values)
        return [Visit(i, s, f, began, ended, bool(g), p) for i, s, f, began, ended, g, p in rows]
