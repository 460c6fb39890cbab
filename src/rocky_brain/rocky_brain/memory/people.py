"""The household: whose each fact is, and the voiceprints of those who were introduced.

Until somebody is introduced, all that is told with no name belongs to one unnamed teacher, whose
`person` is "". When the teacher is introduced, those rows take their name.
"""

from __future__ import annotations

import array
import contextlib
import itertools
from collections.abc import Iterable
from dataclasses import dataclass

from rocky_brain.memory.database import Database
from rocky_brain.memory.links import AMONG, id_list
from rocky_brain.memory.text import MAX_PERSON, cleaned, same_person
from rocky_common.errors import ErrorCode, RockyError
from rocky_people.voice import Voice
from rocky_skills.store import Store

#: The `person` of every voice that is not recognised, once any voice is known.
GUEST = "a guest"
#: Those with a `person` column.
TABLES = ("facts", "utterances", "pending", "visits", "danger_moments")
NAMING = "my name is "  # how the learner words a name
_MOST_SECONDS = 60.0  # that a voiceprint counts for, so that it follows a child's changing voice


@dataclass(frozen=True)
class Person:
    """See rocky_interfaces/Person."""

    name: str
    facts: int
    voice_seconds: float
    teacher: bool


class People:
    def __init__(self, database: Database) -> None:
        self._db = database

    def owner_of(self, speaker: str) -> str:
        """The `person` of this speaker's facts. An empty speaker is the teacher."""
        speaker = cleaned(speaker, "the person's name", MAX_PERSON, required=False)
        if not speaker:
            return str(self._db.value("SELECT name FROM people WHERE teacher") or "")
        for name in itertools.chain([GUEST], self._stored_names()):
            if same_person(name, speaker):
                return name
        return "" if is_called(self.name_of(""), speaker) else speaker

    def name_of(self, person: str) -> str:
        """What to call a fact's `person`. Empty for a guest, and for a teacher who never said."""
        if person:
            return "" if person == GUEST else person
        told = self._db.run(
            "SELECT text FROM facts INDEXED BY facts_by_key"
            " WHERE key GLOB ? AND person = '' AND NOT superseded ORDER BY id",
            f"{NAMING}*",
        )
        return self.owner_of("") or name_in(text for (text,) in told)

    def all(self) -> list[Person]:
        """Everyone who was introduced, or has taught him something under a name."""
        query = (
            "SELECT count(*) FROM facts"
            " WHERE person = ? AND NOT superseded AND NOT (expires AND expires <= ?)"
        )
        with self._db.transaction():
            teacher, voices = self.owner_of(""), self.voiceprints()
            people = [
                Person(
                    name,
                    self._db.value(query, person, self._db.clock()),
                    voices.get(person, Voice()).seconds,
                    person == teacher,
                )
                for person in {teacher, *map(self.owner_of, self._stored_names())}
                if (name := self.name_of(person))
            ]
        return sorted(people, key=lambda each: each.name.casefold())

    def named(self, name: str) -> Person | None:
        wanted = name.strip() and self.name_of(self.owner_of(name))
        return next((each for each in self.all() if each.name == wanted), None)

    def introduced(self) -> list[str]:
        return [name for (name,) in self._db.run("SELECT name FROM people ORDER BY rowid")]

    def voiceprints(self) -> dict[str, Voice]:
        rows = self._db.run(
            "SELECT name, encoder, voiceprint, voice_seconds FROM people WHERE voice_seconds"
        )
        return {
            name: Voice(encoder, tuple(array.array("f", packed)), seconds)
            for name, encoder, packed, seconds in rows
        }

    def introduce(self, name: str, *, may_be_teacher: bool = False) -> str:
        """Add a member, unless they are one. Returns their name as it is stored.

        They are the teacher if the teacher's "My name is" says so. If there is no such fact, the
        first who `may_be_teacher` is.
        """
        name = _checked(name)
        with self._db.change():
            owner = self.owner_of(name)
            name = owner or name
            self._db.run("INSERT OR IGNORE INTO people (name, teacher) VALUES (?, 0)", name)
            if not owner or (may_be_teacher and not self.name_of("")):
                self._db.run("UPDATE people SET teacher = 1 WHERE name = ?", name)
                self._move("", name)
        return name

    def learn_voice(self, name: str, voice: Voice) -> None:
        """Add to a member's voiceprint. One that another encoder made is replaced."""
        with self._db.change():
            joined = self.voiceprints().get(name, Voice()).joined(voice)
            self._db.run(
                "UPDATE people SET (encoder, voiceprint, voice_seconds) = (?, ?, ?) WHERE name = ?",
                *(joined.encoder, array.array("f", joined.vector).tobytes()),
                *(min(joined.seconds, _MOST_SECONDS), name),
            )

    def claim(self, name: str, utterance_ids: Iterable[int]) -> None:
        """These words turn out to be this member's, and so do the facts that began with them."""
        ids = id_list(utterance_ids)
        with self._db.change():
            for table, column in (("pending", "id"), ("utterances", "id"), ("facts", "quote")):
                self._db.run(f"UPDATE {table} SET person = ? WHERE {column} {AMONG}", name, ids)

    def rename(self, name: str, new_name: str) -> str:
        """Another member's name makes the two one person. Returns the name as it is stored."""
        new_name = _checked(new_name)
        with self._db.change():
            old = self.introduce(self.require(name).name)
            if not same_person(old, new_name) and self.named(new_name):
                new_name = self.introduce(new_name)
                self.learn_voice(new_name, self.voiceprints().get(old, Voice()))
                was_teacher = self._db.value("SELECT teacher FROM people WHERE name = ?", old)
                self._db.run("DELETE FROM people WHERE name = ?", old)
                update = "UPDATE people SET teacher = teacher OR ? WHERE name = ?"
                self._db.run(update, was_teacher, new_name)
            self._db.run("UPDATE people SET name = ? WHERE name = ?", new_name, old)
            self._move(old, new_name)
        return new_name

    def forget_name(self, name: str) -> None:
        """Inside an erasure. Their facts stay theirs, which among others needs some other name."""
        if self.introduced() == [name] == [self.owner_of("")]:
            self._db.run("DELETE FROM people")
            self._move(name, "")
        else:
            numbered = (f"Friend {number}" for number in itertools.count(1))
            self.rename(name, next(each for each in numbered if not self.named(each)))

    def require(self, name: str) -> Person:
        if person := self.named(name):
            return person
        known = ", ".join(each.name for each in self.all()) or "nobody yet"
        raise RockyError(f"he knows nobody called {name!r}; he knows {known}", ErrorCode.NOT_FOUND)

    def spellings(self, person: str) -> set[str]:
        """A `person` as each row has it. Version 3 stored a name in whatever case it was typed."""
        query = " UNION ".join(f"SELECT person FROM {table}" for table in TABLES)
        return {person, *(each for (each,) in self._db.run(query) if same_person(each, person))}

    def _move(self, person: str, name: str) -> None:
        for spelling, table in itertools.product(self.spellings(person), TABLES):
            self._db.run(f"UPDATE {table} SET person = ? WHERE person = ?", name, spelling)
        with contextlib.suppress(RockyError):  # a broken store, which the skills' runner reports
            Store(self._db.path.parent).rename_person(person, name)

    def _stored_names(self) -> Iterable[str]:
        """The quickest to read come first."""
        yield from self.introduced()
        for table in ("facts", "pending"):
            query = f"SELECT DISTINCT person FROM {table} WHERE person > ''"
            yield from (name for (name,) in self._db.run(query))


def name_in(facts: Iterable[str]) -> str:
    """From the first fact that gives one. "My name is Mary Ann and I teach" gives two words."""
    for fact in facts:
        if fact.lower().startswith(NAMING) and (words := fact[len(NAMING) :].split()):
            name = words[:1]
            while name[-1][-1].isalpha() and _is_a_name("".join(words[len(name) :][:1])):
                name = words[: len(name) + 1]
            return " ".join(name).rstrip(".,;:!?")[:MAX_PERSON]
    return ""


def is_called(name: str, said: str) -> bool:
    """It is the same name, or one of the two is the other's first name."""
    ours, theirs = name.casefold().split(), said.casefold().split()
    return bool(ours and theirs) and ours[: len(theirs)] == theirs[: len(ours)]


def _is_a_name(word: str) -> bool:
    return word.istitle() and word != "I"


def _checked(name: str) -> str:
    name = cleaned(name, "the person's name", MAX_PERSON)
    if same_person(name, GUEST):
        raise RockyError(f"{GUEST!r} stands for every voice that he does not know: choose a name")
    return name
