"""What Rocky keeps of each visit."""

from __future__ import annotations

from dataclasses import dataclass

from rocky_brain.memory import wording
from rocky_brain.memory.database import Database


@dataclass(frozen=True)
class Visit:
    id: int
    summary: str
    follow_up: str  # what he means to ask next time
    started: float
    ended: float
    greeted: bool = False  # he has asked it


class Visits:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Visit]:
        return self._select("ORDER BY started, id")

    def last(self) -> Visit | None:
        return next(iter(self._select("ORDER BY started DESC, id DESC LIMIT 1")), None)

    def has(self, visit: Visit) -> bool:
        """Whether this visit is stored, to the millisecond that an export keeps."""
        near = self._select(
            "WHERE started BETWEEN ? AND ?", visit.started - 0.001, visit.started + 0.001
        )
        return any(each.summary == visit.summary for each in near)

    def put(self, visit: Visit) -> int:
        """Store a visit, or with its id a later account of it."""
        summary, follow_up = (
            wording.cleaned(text, "the summary", wording.MAX_QUOTE, required=False)
            for text in (visit.summary, visit.follow_up)
        )
        with self._db.change():
            self._db.run(
                "REPLACE INTO visits VALUES (?, ?, ?, ?, ?, ?)",
                *(visit.id or None, summary, follow_up, visit.started, visit.ended, visit.greeted),
            )
            return int(self._db.value("SELECT last_insert_rowid()"))

    def mark_greeted(self, visit_id: int) -> None:
        with self._db.change():
            self._db.run("UPDATE visits SET greeted = 1 WHERE id = ?", visit_id)

    def _select(self, clause: str, *values: object) -> list[Visit]:
        rows = self._db.run(f"SELECT * FROM visits {clause}", *values)
        return [Visit(i, s, f, began, ended, bool(g)) for i, s, f, began, ended, g in rows]
