"""The record of danger moments, for the owner."""

from __future__ import annotations

import threading
from collections import deque
from dataclasses import dataclass

from rocky_brain.memory.database import Database
from rocky_common.errors import ErrorCode, RockyError

_MAX_UNSAVED = 1000
_FIELDS = "kind, heard, said, person, at"


@dataclass(frozen=True)
class Moment:
    id: int  # 0 until it is saved
    kind: str
    heard: str
    said: str
    person: str
    at: float  # s since the Unix epoch


class Moments:
    """A turn only queues its moment, so that a locked or full memory never delays the line."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.unsaved: deque[Moment] = deque(maxlen=_MAX_UNSAVED)
        self._saving = threading.Lock()

    def add(self, kind: str, heard: str, said: str, person: str) -> None:
        self.unsaved.append(Moment(0, kind, heard, said, person, self._database.clock()))

    def save(self) -> None:
        """Write those that wait. After a RockyError they still wait."""
        with self._saving:
            while self.unsaved:
                moment = self.unsaved[0]
                with self._database.change():
                    self._database.run(
                        f"INSERT INTO danger_moments ({_FIELDS}) VALUES (?, ?, ?, ?, ?)",
                        *(moment.kind, moment.heard, moment.said, moment.person, moment.at),
                    )
                self.unsaved.popleft()

    def page(self, limit: int, offset: int = 0) -> tuple[list[Moment], int]:
        """Some of them, newest first, and how many there are in all."""
        moments = list(reversed(self.unsaved.copy()))
        total = len(moments)
        try:
            total += self._database.value("SELECT count(*) FROM danger_moments")
            rows = self._database.run(
                f"SELECT id, {_FIELDS} FROM danger_moments ORDER BY id DESC LIMIT ?", offset + limit
            )
        except RockyError:
            rows = []  # the memory reports its own damage, and the unsaved must still be seen
        return [*moments, *(Moment(*row) for row in rows)][offset:][:limit], total

    def forget(self, moment_id: int) -> None:
        with self._database.erasure():
            if not self._database.run(
                "DELETE FROM danger_moments WHERE id = ? RETURNING id", moment_id
            ):
                raise RockyError(f"there is no moment {moment_id}", ErrorCode.NOT_FOUND)
