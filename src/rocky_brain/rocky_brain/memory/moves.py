"""Taught moves: a name, and the poses that motion plays."""

from __future__ import annotations

import array
from collections.abc import Sequence
from dataclasses import dataclass

from rocky_brain.memory.database import Database
from rocky_common import moves
from rocky_common.errors import ErrorCode, RockyError, unknown

# All of them travel to motion in one message, of 3 MB at these limits.
MAX_MOVES = 500
MAX_MINUTES = 30
_FLOAT = 4  # bytes


class NameInUseError(RockyError):
    """Saving would destroy a move, and nobody has asked for that."""

    code = ErrorCode.ALREADY_EXISTS


@dataclass(frozen=True)
class Move:
    id: int
    name: str
    seconds: float
    created: float


class Moves:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Move]:
        """Oldest first."""
        rows = self._db.run("SELECT id, name, length(poses), created FROM moves ORDER BY id")
        return [Move(n, name, moves.seconds(size // _FLOAT), at) for n, name, size, at in rows]

    def named(self, words: str) -> Move:
        known, name = {move.name: move for move in self.all()}, moves.emote_name(words)
        if not known:
            raise RockyError("he has not been taught any move")
        if name not in known:
            raise unknown("move", name, known)
        return known[name]

    def poses(self, move: Move) -> array.array[float]:
        return array.array("f", self._db.value("SELECT poses FROM moves WHERE id = ?", move.id))

    def check_free(self, words: str) -> None:
        name = moves.emote_name(words)
        if self._db.run("SELECT 1 FROM moves WHERE name = ?", name):
            raise NameInUseError(f"he already has a move named {name}")

    def save(
        self, words: str, poses: Sequence[float], created: float = 0.0, *, replace: bool = False
    ) -> Move:
        """Store a move. Only with `replace` does it destroy one that has its name."""
        name = moves.emote_name(words)
        moves.check_poses(poses)
        with self._db.change():
            if not replace:
                self.check_free(name)
            others = [move.seconds for move in self.all() if move.name != name]
            minutes = (sum(others) + moves.seconds(len(poses))) / 60
            if len(others) >= MAX_MOVES or minutes > MAX_MINUTES:
                limit = f"{MAX_MOVES} moves and {MAX_MINUTES} minutes"
                raise RockyError(f"he holds at most {limit} of them: forget one first")
            row = name, created or self._db.clock(), array.array("f", poses).tobytes()
            self._db.run("INSERT OR REPLACE INTO moves VALUES (NULL, ?, ?, ?)", *row)
            return self.named(name)

    def rename(self, old: str, new: str, *, replace: bool = False) -> Move:
        with self._db.change():
            move = self.named(old)
            poses = self.poses(move)
            self._db.run("DELETE FROM moves WHERE id = ?", move.id)
            return self.save(new, poses, move.created, replace=replace)
