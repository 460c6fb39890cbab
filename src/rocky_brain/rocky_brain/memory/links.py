"""What was made from what. Forgetting follows these links, and nothing else."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum

from rocky_brain.memory.database import Database
from rocky_common.errors import RockyError

#: Follows a column in SQL, and takes `id_list(ids)` as its value.
AMONG = "IN (SELECT value FROM json_each(?))"


def id_list(ids: Iterable[int]) -> str:
    return json.dumps(list(ids))


class ForgottenError(RockyError):
    """Something was to be stored, but what it was made from has been forgotten meanwhile."""


class Link(StrEnum):
    """The tables of links."""

    FACT_TO_UTTERANCE = "fact_utterances"
    QUESTION_TO_UTTERANCE = "question_utterances"
    QUESTION_TO_FACT = "question_facts"
    VISIT_TO_FACT = "visit_facts"


class Links:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, link: Link, derived: int, sources: Iterable[int]) -> None:
        for source in sources:
            self._db.run(f"INSERT OR IGNORE INTO {link} VALUES (?, ?)", derived, source)

    def all(self, link: Link) -> defaultdict[int, list[int]]:
        """The sources of each derived row."""
        sources = defaultdict(list)
        for derived, source in self._db.run(f"SELECT * FROM {link} ORDER BY source"):
            sources[derived].append(source)
        return sources

    def sources_of(self, link: Link, derived: Iterable[int]) -> list[int]:
        rows = self._db.run(f"SELECT source FROM {link} WHERE derived {AMONG}", id_list(derived))
        return [source for (source,) in rows]

    def derived_from(self, link: Link, sources: Iterable[int]) -> list[int]:
        rows = self._db.run(f"SELECT derived FROM {link} WHERE source {AMONG}", id_list(sources))
        return [derived for (derived,) in rows]
