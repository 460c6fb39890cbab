"""The SQLite file: private, versioned, durable, and shared between threads and processes."""

from __future__ import annotations

import contextlib
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from rocky_brain.memory import files, migrations, recovery
from rocky_brain.memory.backups import Backups
from rocky_common.errors import ErrorCode, RockyError

# A rollback journal is deleted at each commit. A write-ahead log would keep forgotten words for as
# long as any reader was using it.
_PRAGMAS = ("synchronous = EXTRA", "secure_delete = ON", "foreign_keys = ON", "temp_store = MEMORY")
_FAILURES = (sqlite3.DatabaseError, OSError)


class StorageError(RockyError):
    code = ErrorCode.STORAGE_FAILED


class Database:
    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self.path = path
        self.clock = clock
        #: Grows whenever another file has taken the place of the one that was open.
        self.generation = 0
        self._backups = Backups(path)
        self._lock = threading.RLock()
        self._connection = sqlite3.connect(":memory:", check_same_thread=False)  # until `_open`
        self._inode: int | None = None
        with self._held():
            self._open()

    def close(self) -> None:
        with self._held():
            self._connection.close()

    def run(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            try:  # not `_held`, which costs more than a small statement does
                if self._connection.in_transaction:
                    return self._connection.execute(statement, values).fetchall()
                return self._run_alone(statement, values)
            except _FAILURES as error:
                raise self._failure(error) from error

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
            except StorageError as error:
                if not recovery.is_damage(error.__cause__):
                    raise
                self._open(damaged=True)
                raise StorageError("the memory was damaged, and is recovered: try again") from None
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
        """A change that leaves no trace of what it deleted, in the file or in any copy of it."""
        with self._held():
            self.check()  # a recovery afterwards would bring the words back from a backup
            with self.change():
                yield
                self.run("UPDATE counters SET erasures = erasures + 1")
                # Until it is rebuilt, the index only notes that a word was deleted.
                self.run("INSERT INTO fact_words (fact_words) VALUES ('rebuild')")
                self._backups.unfinished_erasure.touch(0o600)
            with files.locked(self.path.parent):
                self._finish_erasure()

    def check(self) -> None:
        """Read the whole file, and recover it if it is damaged."""
        with self._explained():
            if recovery.fault_in(self.path):
                with self._lock:
                    self._open()

    def back_up_if_due(self) -> None:
        with self._explained("backed up"), files.locked(self.path.parent):
            if self._backups.is_due():
                self._backups.take()

    def recovery_report(self) -> str:
        """What was recovered after damage, until the owner has dismissed it. Otherwise empty."""
        report = recovery.report_file(self.path)
        with contextlib.suppress(OSError):
            said = report.read_text(errors="replace").strip()
            return f"{said} Delete {report} to clear this warning."
        return ""

    def _run_alone(self, statement: str, values: tuple[object, ...]) -> list[Any]:
        """Outside a transaction the file can be changed for a sound one, and the caller go on."""
        if self._inode != self._inode_on_disk():
            self._open()
        try:
            return self._connection.execute(statement, values).fetchall()
        except sqlite3.DatabaseError as error:
            if not recovery.is_damage(error):
                raise
        self._open(damaged=True)
        return self._connection.execute(statement, values).fetchall()

    def _open(self, *, damaged: bool = False) -> None:
        """Create, recover or migrate the file if need be. `damaged` is said of the open one."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._connection.rollback()
        with files.locked(self.path.parent):
            fault = recovery.fault_in(self.path)
            if fault == "missing" and not self._backups.newest_first():
                with files.draft_of(self.path) as draft, files.opened_draft(draft) as new:
                    migrations.migrate(new)
            elif fault or (damaged and self._inode == self._inode_on_disk()):
                recovery.recover(self.path, fault or "damaged", self._backups)
            self._migrate()
            self._connection.close()
            self._connection, self._inode = files.connect(self.path), self._inode_on_disk()
            self.generation += 1
            for pragma in _PRAGMAS:
                self._connection.execute(f"PRAGMA {pragma}")
            if self._backups.unfinished_erasure.exists():
                self._finish_erasure()

    def _migrate(self) -> None:
        with files.opened(self.path) as file:
            version = migrations.version_of(file)
            if version > migrations.VERSION:
                raise StorageError(f"{self.path} was written by a newer Rocky: update this one")
            if version < migrations.VERSION:
                self._backups.take(f"version-{version}")
                migrations.migrate(file)
                self._backups.take()

    def _finish_erasure(self) -> None:
        # secure_delete misses the copies that were left behind when rows moved between pages.
        self._connection.execute("VACUUM")
        self._backups.start_afresh()

    def _inode_on_disk(self) -> int | None:
        """None if the file is missing or empty."""
        with contextlib.suppress(FileNotFoundError):
            status = self.path.stat()
            return status.st_ino if status.st_size else None
        return None

    @contextlib.contextmanager
    def _held(self) -> Iterator[None]:
        with self._lock, self._explained():
            yield

    @contextlib.contextmanager
    def _explained(self, verb: str = "used") -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            raise self._failure(error, verb) from error

    def _failure(self, error: Exception, verb: str = "used") -> StorageError:
        return StorageError(f"the memory in {self.path} cannot be {verb}: {error}")
