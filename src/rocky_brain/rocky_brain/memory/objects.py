"""Taught objects: a name, and an image model's vector for each view of the thing."""

from __future__ import annotations

import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass

from rocky_brain.memory.database import Database
from rocky_brain.memory.text import cleaned, key
from rocky_common.errors import RockyError

MAX_NAME = 100  # characters
MAX_VIEWS = 32
MAX_LENGTH = 4_096  # numbers in a vector

Vector = tuple[float, ...]


@dataclass(frozen=True)
class TaughtObject:
    id: int
    name: str
    model: str
    vectors: tuple[Vector, ...]
    created: float


class Objects:
    def __init__(self, database: Database) -> None:
        self._db = database

    def count(self) -> int:
        return int(self._db.value("SELECT count(*) FROM objects"))

    def oldest(self, limit: int = -1, offset: int = 0) -> list[TaughtObject]:
        return self._select("ORDER BY id LIMIT ? OFFSET ?", limit, offset)

    def named(self, name: str) -> TaughtObject | None:
        return next(iter(self._select("WHERE key = ?", key(name))), None)

    def teach(
        self, name: str, model: str, vectors: Sequence[Sequence[float]], created: float = 0.0
    ) -> TaughtObject:
        """Add views to an object, which keeps its newest. Those of another model are replaced."""
        name = cleaned(name, "the object's name", MAX_NAME)
        model = cleaned(model, "the model's name")
        views = checked_views(vectors)
        with self._db.change():
            known = self.named(name)
            if known and (known.model, len(known.vectors[0])) == (model, len(views[0])):
                views = (*known.vectors, *views)
            views = tuple(dict.fromkeys(views))[-MAX_VIEWS:]
            numbers = [number for view in views for number in view]
            self._db.run(
                "INSERT INTO objects VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE"
                " SET model = excluded.model, views = excluded.views, vectors = excluded.vectors",
                *(name, key(name), model, len(views), _pack(numbers)),
                created or self._db.clock(),
            )
            return self._select("WHERE key = ?", key(name))[0]

    def _select(self, clause: str, *values: object) -> list[TaughtObject]:
        columns = "id, name, model, views, vectors, created"
        return [
            TaughtObject(object_id, name, model, split(_unpack(packed), views), created)
            for object_id, name, model, views, packed, created in self._db.run(
                f"SELECT {columns} FROM objects {clause}", *values
            )
        ]


def split(numbers: Sequence[float], views: int) -> tuple[Vector, ...]:
    """Vectors that were laid end to end."""
    if not views or not numbers or len(numbers) % views:
        raise RockyError(f"{len(numbers)} numbers do not make {views} vectors of equal length")
    length = len(numbers) // views
    return tuple(tuple(numbers[at : at + length]) for at in range(0, len(numbers), length))


def checked_views(vectors: Sequence[Sequence[float]]) -> tuple[Vector, ...]:
    """The vectors as they will be stored."""
    lengths = {len(vector) for vector in vectors}
    if len(lengths) != 1 or not 0 < max(lengths) <= MAX_LENGTH:
        raise RockyError(f"an object needs vectors of one length, from 1 to {MAX_LENGTH:,}")
    if not all(math.isfinite(n) and abs(n) < 1e38 for vector in vectors for n in vector):
        raise RockyError("an object's vectors must hold finite numbers")
    return tuple(_unpack(_pack(vector)) for vector in vectors)


def _pack(numbers: Sequence[float]) -> bytes:
    return struct.pack(f"<{len(numbers)}f", *numbers)


def _unpack(packed: bytes) -> Vector:
    return struct.unpack(f"<{len(packed) // 4}f", packed)
