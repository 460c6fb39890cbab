"""Everything that Rocky has learned, and forgetting, which reaches into all of it."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self

from rocky_brain.memory import wording
from rocky_brain.memory.database import Database
from rocky_brain.memory.facts import Facts
from rocky_brain.memory.moves import Moves
from rocky_brain.memory.objects import Objects
from rocky_brain.memory.questions import Questions
from rocky_brain.memory.visits import Visits
from rocky_common import paths
from rocky_common.errors import RockyError


class Memory:
    """Safe to use from any thread, and beside other processes."""

    def __init__(self, folder: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.database = Database((folder or paths.home()) / "memory.sqlite3", clock)
        self.facts = Facts(self.database)
        self.questions = Questions(self.database)
        self.visits = Visits(self.database)
        self.objects = Objects(self.database)
        self.moves = Moves(self.database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.database.close()

    def revision(self) -> int:
        return int(self.database.value("SELECT revision FROM counters"))

    def erasures(self) -> int:
        """Grows with every forget. Whoever holds a copy of any words drops it when this moves."""
        return int(self.database.value("SELECT erasures FROM counters"))

    def forget_facts(self, fact_ids: Iterable[int]) -> None:
        with self.database.erasure():
            facts = [self.facts.get(fact_id) for fact_id in fact_ids]
            for fact in facts:
                self.database.run("DELETE FROM facts WHERE id = ?", fact.id)
            self._erase_mentions([text for fact in facts for text in (fact.text, *fact.earlier)])

    def forget_question(self, question_id: int) -> None:
        known = {question.id: question for question in self.questions.all()}
        if question_id not in known:
            raise RockyError(f"there is no question {question_id}")
        if known[question_id].innate:  # deleted, it would come back at the next start
            self.questions.mark(question_id, answered=True)
            return
        with self.database.erasure():
            self.database.run("DELETE FROM questions WHERE id = ?", question_id)

    def forget_object(self, object_id: int) -> None:
        with self.database.erasure():
            names = dict(self.database.run("SELECT id, name FROM objects"))
            if object_id not in names:
                raise RockyError(f"there is no object {object_id}")
            self.database.run("DELETE FROM objects WHERE id = ?", object_id)
            self._erase_mentions([names[object_id]])

    def forget_move(self, move_id: int) -> None:
        with self.database.erasure():
            if move_id not in {move.id for move in self.moves.all()}:
                raise RockyError(f"there is no move {move_id}")
            self.database.run("DELETE FROM moves WHERE id = ?", move_id)

    def _erase_mentions(self, texts: list[str]) -> None:
        """Erase each quote, old wording, question and summary that would give these away.

        One does if it has all the words of a text, or any word that no remaining fact has.
        """
        db = self.database
        wholes = [stems for text in texts if (stems := wording.stems(text))]
        rare = {
            wording.stem(word)
            for word in {word for text in texts for word in wording.content_words(text)}
            if not self.facts.use_word(word)
        }
        for rows, erase in (
            ("id, quote FROM facts WHERE quote != ''", "UPDATE facts SET quote = ''"),
            ("id, text FROM earlier", "DELETE FROM earlier"),
            ("id, text FROM questions WHERE NOT innate", "DELETE FROM questions"),
            ("id, summary || ' ' || follow_up FROM visits", "DELETE FROM visits"),
        ):
            for row_id, text in db.run(f"SELECT {rows}"):
                stems = wording.stems(text)
                if stems & rare or any(whole <= stems for whole in wholes):
                    db.run(f"{erase} WHERE id = ?", row_id)
