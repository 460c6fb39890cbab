"""The queue of things that Rocky wants to know."""

from __future__ import annotations

from dataclasses import dataclass

from rocky_brain.memory import wording
from rocky_brain.memory.database import Database


@dataclass(frozen=True)
class Question:
    id: int
    text: str
    innate: bool = False  # from the character's file, not from a conversation
    asked: bool = False
    answered: bool = False
    created: float = 0.0


class Questions:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Question]:
        return self._select("ORDER BY id")

    def open(self) -> list[Question]:
        """In the order of asking: his own before the innate, and last those already asked."""
        return self._select("WHERE NOT answered ORDER BY asked, innate, id")

    def note(self, question: Question) -> bool:
        """Add a question, or carry its progress over to the known one. Says if anything changed."""
        text = wording.cleaned(question.text, "the question")
        with self._db.change():
            known = self._select("WHERE key = ?", wording.key(text))
            if known and all(
                (known[0].asked >= question.asked, known[0].answered >= question.answered)
            ):
                return False
            self._db.run(
                "INSERT INTO questions VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE"
                " SET asked = asked OR excluded.asked, answered = answered OR excluded.answered",
                *(text, wording.key(text), question.innate, question.asked, question.answered),
                question.created or self._db.clock(),
            )
            return True

    def mark(self, question_id: int, *, answered: bool) -> None:
        """It has been asked, and perhaps answered. One that was forgotten stays forgotten."""
        with self._db.change():
            self._db.run(
                "UPDATE questions SET asked = 1, answered = answered OR ? WHERE id = ?",
                *(answered, question_id),
            )

    def _select(self, clause: str, *values: object) -> list[Question]:
        columns = "id, text, innate, asked, answered, created"
        rows = self._db.run(f"SELECT {columns} FROM questions {clause}", *values)
        return [Question(i, t, bool(n), bool(a), bool(b), c) for i, t, n, a, b, c in rows]
