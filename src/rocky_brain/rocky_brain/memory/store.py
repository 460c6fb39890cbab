"""Everything that Rocky has learned, and forgetting, which follows the links between its parts."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Self

from rocky_brain.memory.database import Database
from rocky_brain.memory.fact_reminders import cancel_holding
from rocky_brain.memory.fact_writer import FactWriter
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.links import AMONG, Link, Links, id_list
from rocky_brain.memory.moves import Moves
from rocky_brain.memory.objects import Objects
from rocky_brain.memory.people import GUEST, NAMING, TABLES, People, is_called, name_in
from rocky_brain.memory.questions import Question, Questions
from rocky_brain.memory.utterances import Utterances
from rocky_brain.memory.visits import Visits
from rocky_common import paths
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.terminal import say
from rocky_skills.store import Store


class Memory:
    """Safe to use from any thread, and beside other processes."""

    def __init__(self, folder: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.database = Database((folder or paths.home()) / "memory.sqlite3", clock)
        self.links = Links(self.database)
        self.people = People(self.database)
        self.utterances = Utterances(self.database)
        self.facts = FactWriter(self.database)
        self.questions = Questions(self.database)
        self.visits = Visits(self.database)
        self.objects = Objects(self.database)
        self.moves = Moves(self.database)
        self._skill_store = Store(self.database.path.parent)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Commands end here, so each of them backs up what it changed and tells of damage."""
        try:
            self.database.back_up_if_due()
        except RockyError as error:
            say(str(error))
        finally:
            self.database.close()
        if report := self.database.recovery_report():
            say(report)

    def revision(self) -> int:
        return int(self.database.value("SELECT revision FROM counters"))

    def erasures(self) -> int:
        """Grows with every forget. Whoever holds a copy of any words drops it when this moves."""
        return int(self.database.value("SELECT erasures FROM counters"))

    def unsettled(self) -> int:
        """How many utterances and written facts the mind has yet to think over."""
        return self.utterances.count_pending() + self.facts.count_unchecked()

    def with_names(self, facts: list[Fact]) -> list[Fact]:
        """For showing: the teacher's facts bear the teacher's name, even before an introduction."""
        teacher = self.people.name_of("")
        return [replace(x, person=x.person or teacher) for x in facts] if teacher else facts

    def forget_facts(self, fact_ids: Iterable[int]) -> None:
        """Erase facts, their earlier wordings, their sources, and what was derived from either.

        Another fact from the same utterance stays, without its quote. A member's name goes with
        their "My name is", and a reminder with a fact that it repeats.
        """
        with self.database.erasure():
            facts = [self.facts.get(fact_id) for fact_id in fact_ids]
            self._erase_facts(facts)
            for fact in facts:
                for wording in (fact.text, *fact.earlier):
                    cancel_holding(self._skill_store, wording, fact.person)
            named = {x.person for x in facts if is_called(x.person, name_in([x.text]))}
            for name in named.intersection(self.people.introduced()):
                self.people.forget_name(name)

    def forget_person(self, name: str) -> None:
        """Erase a member's voiceprint and all that they said. What others said of them stays."""
        with self.database.erasure():
            # Guests are no members, but what they said can be forgotten in the same way.
            if (person := self.people.owner_of(name)) != GUEST:
                person = self.people.introduce(self.people.require(name).name)
            self._skill_store.forget_person(person)
            if person == self.people.owner_of(""):  # what was asked with no name is the teacher's
                self._skill_store.forget_person("")
            theirs = {table: self._ids_of(person, table) for table in TABLES}
            self._erase_utterances(theirs["pending"] + theirs["utterances"])
            self._erase_facts(self.facts.some(theirs["facts"]))
            for table, ids in theirs.items():
                self._delete(table, ids)
            self.database.run("DELETE FROM people WHERE name = ?", person)

    def add_person(self, name: str) -> str:
        """The owner adds a member, who is taken for the teacher if there is one with no name."""
        with self.database.change():
            has_facts = bool(self._ids_of("", "facts"))
            return self.people.introduce(name, may_be_teacher=has_facts)

    def rename_person(self, name: str, new_name: str) -> None:
        """Put right a name that was misheard, in their "My name is" too."""
        with self.database.change():
            old = self.people.require(name).name
            new_name = self.people.rename(old, new_name)
            for fact in self.facts.some(self.facts.ids_with(NAMING, new_name)):
                if name_in([fact.text]) == old:
                    self.facts.correct(fact.id, fact.text.replace(old, new_name, 1))

    def answer_question(self, question_id: int, answer: str, person: str = "") -> Fact:
        with self.database.change():
            self.questions.mark(self._question(question_id).id, answered=True)
            return self.facts.add(answer, person=person)

    def forget_utterances(self, utterance_ids: Iterable[int]) -> None:
        """Erase what was said, and the questions that it raised. Facts lose only their quote."""
        with self.database.erasure():
            ids = list(utterance_ids)
            words = (each.text for each in self.utterances.pending() if each.id in ids)
            self.utterances.drop_questions_on(" ".join(words))
            self._erase_utterances(ids)
            self._drop_unlinked_utterances()

    def forget_question(self, question_id: int) -> None:
        if self._question(question_id).innate:  # deleted, it would come back at the next start
            self.questions.mark(question_id, answered=True)
            return
        with self.database.erasure():
            self._delete("questions", [question_id])
            self._drop_unlinked_utterances()

    def forget_object(self, object_id: int) -> None:
        with self.database.erasure():
            if (object_id,) not in self.database.run("SELECT id FROM objects"):
                raise RockyError(f"there is no object {object_id}", ErrorCode.NOT_FOUND)
            self._delete("objects", [object_id])

    def forget_move(self, move_id: int) -> None:
        with self.database.erasure():
            if move_id not in {move.id for move in self.moves.all()}:
                raise RockyError(f"there is no move {move_id}", ErrorCode.NOT_FOUND)
            self._delete("moves", [move_id])

    def _question(self, question_id: int) -> Question:
        for question in self.questions.all():
            if question.id == question_id:
                return question
        raise RockyError(f"there is no question {question_id}", ErrorCode.NOT_FOUND)

    def _ids_of(self, person: str, table: str) -> list[int]:
        spellings = json.dumps(list(self.people.spellings(person)))
        rows = self.database.run(f"SELECT id FROM {table} WHERE person {AMONG}", spellings)
        return [row_id for (row_id,) in rows]

    def _erase_facts(self, facts: list[Fact]) -> None:
        ids = [fact.id for fact in facts]
        self.utterances.drop_questions_on(" ".join(fact.text for fact in facts))
        self._erase_utterances(self.links.sources_of(Link.FACT_TO_UTTERANCE, ids))
        self._delete("questions", self.links.derived_from(Link.QUESTION_TO_FACT, ids))
        self._delete("visits", self.links.derived_from(Link.VISIT_TO_FACT, ids))
        self._delete("facts", ids)
        self._drop_unlinked_utterances()

    def _erase_utterances(self, ids: list[int]) -> None:
        self._delete("questions", self.links.derived_from(Link.QUESTION_TO_UTTERANCE, ids))
        self._delete("pending", ids)
        self._delete("utterances", ids)

    def _drop_unlinked_utterances(self) -> None:
        self.database.run(
            "DELETE FROM utterances WHERE id NOT IN"
            " (SELECT source FROM fact_utterances UNION SELECT source FROM question_utterances)"
        )

    def _delete(self, table: str, ids: list[int]) -> None:
        self.database.run(f"DELETE FROM {table} WHERE id {AMONG}", id_list(ids))
