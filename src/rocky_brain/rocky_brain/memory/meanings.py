"""The vectors of all facts: stored beside them, and mirrored in one matrix."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from rocky_brain.memory.database import Database
from rocky_brain.memory.embedder import LENGTH, Embedder, Floats, Meaning

Mapper = Callable[[Embedder, list[str]], Iterable[Meaning]]
_BATCH = 64  # facts to a commit: about 0.2 s of work
# A word keeps only the sign of each number, 48 bytes in all. A unit vector times its own signs,
# scaled like this, is about 1.
_SIGN = np.float32(1 / (0.8 * LENGTH**0.5))


class Meanings:
    def __init__(self, database: Database, embed: Embedder) -> None:
        self.embed = embed
        self._db = database
        self._lock = threading.Lock()
        self._matrix = np.zeros((256, LENGTH), np.float32)
        self._ids: list[int] = []
        self._rows: dict[int, int] = {}
        self._serial = 0
        self._generation = database.generation

    def catching_up(self, mapped: Mapper = map) -> Iterator[int]:
        """Embed the facts that lack vectors, newest first. Yields how many, a batch at a time."""
        missing = self._db.run(
            "SELECT id, text, topic FROM facts WHERE id NOT IN (SELECT fact FROM meanings)"
            " ORDER BY id DESC"
        )
        for start in range(0, len(missing), _BATCH):
            batch = missing[start : start + _BATCH]
            texts = [f"{topic}: {text}" if topic else text for _, text, topic in batch]
            meanings = list(mapped(self.embed, texts))
            with self._db.transaction("BEGIN IMMEDIATE"):
                for (fact_id, text, _), meaning in zip(batch, meanings, strict=True):
                    # The fact may have been corrected or forgotten meanwhile.
                    self._db.run(
                        "REPLACE INTO meanings SELECT NULL, id, ?, ? FROM facts"
                        " WHERE id = ? AND text = ?",
                        meaning.sentence.astype("<f2").tobytes(),
                        np.packbits(meaning.words > 0).tobytes(),
                        *(fact_id, text),
                    )
            yield len(batch)
        with self._lock:
            self._load()

    def nearest(
        self, sentence: Floats, count: int, others: Iterable[int], excluded: set[int]
    ) -> dict[int, float]:
        """The cosines, by id, of the `others` and of the `count` nearest that are not excluded."""
        with self._lock:
            self._load()
            cosines = self._matrix[: len(self._ids)] @ sentence
            cosines[[self._rows[each] for each in excluded if each in self._rows]] = -np.inf
            best = np.argpartition(-cosines, count)[:count] if len(cosines) > count else None
            rows = list(range(len(cosines))) if best is None else best.tolist()
            rows += [self._rows[other] for other in others if other in self._rows]
            return {self._ids[row]: float(cosines[row]) for row in rows if cosines[row] > -np.inf}

    def sentence(self, fact_id: int) -> Floats:
        """A fact's vector, or zeros if it has none."""
        with self._lock:
            row = self._rows.get(fact_id)
            return np.zeros(LENGTH, np.float32) if row is None else self._matrix[row].copy()

    def words(self, fact_ids: list[int]) -> dict[int, Floats]:
        """The word vectors of those that have them. Any other is dropped from the matrix."""
        with self._lock:
            rows = self._db.run(
                "SELECT fact, words FROM meanings WHERE fact IN (SELECT value FROM json_each(?))",
                json.dumps(fact_ids),
            )
            found = {fact_id: _signs(packed) for fact_id, packed in rows}
            for gone in (self._rows.keys() & fact_ids) - found.keys():
                self._matrix[self._rows[gone]] = 0
            return found

    def _load(self) -> None:
        """Take in what any process has stored since the last time."""
        if self._generation != self._db.generation:  # a recovered file may use serials again
            self._generation, self._serial, self._ids, self._rows = self._db.generation, 0, [], {}
        for serial, fact_id, packed in self._db.run(
            "SELECT serial, fact, sentence FROM meanings WHERE serial > ? ORDER BY serial",
            self._serial,
        ):
            if fact_id not in self._rows:
                if len(self._ids) == len(self._matrix):
                    self._matrix = np.concatenate([self._matrix, np.zeros_like(self._matrix)])
                self._rows[fact_id] = len(self._ids)
                self._ids.append(fact_id)
            self._matrix[self._rows[fact_id]] = np.frombuffer(packed, "<f2")
            self._serial = serial


def _signs(packed: bytes) -> Floats:
    bits = np.unpackbits(np.frombuffer(packed, np.uint8)).reshape(-1, LENGTH)
    return np.where(bits, _SIGN, -_SIGN)
