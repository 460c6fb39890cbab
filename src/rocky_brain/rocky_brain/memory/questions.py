"""The queue of things that Rocky wants to know."""

from __future__ import annotations

from dataclasses import dataclass

from rocky_brain.memory.database import Database
from rocky_brain.memory.links import Link, Links
from rocky_brain.memory.text import cleaned, key
from rocky_brain.memory.utterances import Utterance, Utterances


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

    def saying(self, text: str) -> Question | None:
        return next(iter(self._select("WHERE key = ?", key(text))), None)

    def note(self, question: Question, source: Utterance | None = None) -> bool:
        """Add a question, or carry its progress over to the known one. Says if it did either.

        Raises ForgottenError if the source has been forgotten.
        """
        text = cleaned(question.text, "the question")
        with self._db.change():
            known = self.saying(text)
            news = not known or known.asked < question.asked or known.answered < question.answered
            if news:
                self._db.run(
                    "INSERT INTO questions VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO"
                    " UPDATE SET asked = asked OR ?4, answered = answered OR ?5",
                    *(text, key(text), question.innate, question.asked, question.answered),
                    question.created or self._db.clock(),
                )
            if source and (stored := self.saying(text)) and not stored.innate:
                kept = Utterances(self._db).keep(source)
                Links(self._db).add(Link.QUESTION_TO_UTTERANCE, stored.id, [kept])
            return news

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
