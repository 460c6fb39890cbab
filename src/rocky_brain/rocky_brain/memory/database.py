"""The SQLite file: private, versioned, durable, and shared between threads and processes."""

from __future__ import annotations

import contextlib
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from rocky_brain.memory import migrations
from rocky_common.errors import RockyError

_PATIENCE = 60.0  # s to wait for another process, which may be in a large import
# A rollback journal is deleted at each commit. A write-ahead log would keep forgotten words for as
# long as any reader was using it.
_PRAGMAS = ("synchronous = EXTRA", "secure_delete = ON", "foreign_keys = ON", "temp_store = MEMORY")


class Database:
    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self.path = path
        self.clock = clock
        self._lock = threading.RLock()
        with self._held():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            self._connection = sqlite3.connect(
                path, _PATIENCE, isolation_level=None, check_same_thread=False
            )
            version = migrations.version_of(self._connection)
            if version > migrations.VERSION:
                raise RockyError(f"{self.path} was written by a newer Rocky: update this one")
            if version < migrations.VERSION:
                migrations.migrate(self._connection)
            for pragma in _PRAGMAS:
                self.run(f"PRAGMA {pragma}")

    def close(self) -> None:
        with self._held():
            self._connection.close()

    def run(self, statement: str, *values: object) -> list[Any]:
        with self._held():
            return self._connection.execute(statement, values).fetchall()

    def value(self, statement: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.run(statement, *values)
        return rows[0][0] if rows else None

    @contextlib.contextmanager
    def transaction(self, begin: str = "BEGIN") -> Iterator[None]:
        """All or nothing, and one view of the file throughout. An inner one joins the outer."""
        with self._held():
            if self._connection.in_transaction:
                yield
                return
            self.run(begin)
            try:
                yield
                self.run("COMMIT")
            finally:
                self._connection.rollback()

    @contextlib.contextmanager
    def change(self) -> Iterator[None]:
        """A transaction that is on disk when it ends, and moves the revision if it wrote."""
        with self.transaction("BEGIN IMMEDIATE"):
            before = self._connection.total_changes
            yield
            if self._connection.total_changes != before:
                self.run("UPDATE counters SET revision = revision + 1")

    @contextlib.contextmanager
    def erasure(self) -> Iterator[None]:
        """A change that leaves no trace in the file of what it deleted."""
        with self._held():
            with self.change():
                yield
                self.run("UPDATE counters SET erasures = erasures + 1")
                # Until it is rebuilt, the index only notes that a word was deleted.
                self.run("INSERT INTO fact_words (fact_words) VALUES ('rebuild')")
            # secure_delete misses the copies that were left behind when rows moved between pages.
            self.run("VACUUM")

    @contextlib.contextmanager
    def _held(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.DatabaseError, OSError) as error:
                raise RockyError(f"the memory in {self.path} cannot be used: {error}") from error
