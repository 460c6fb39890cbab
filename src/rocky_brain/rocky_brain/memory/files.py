"""Opening, locking and replacing SQLite files."""

from __future__ import annotations

import contextlib
import fcntl
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path

_PATIENCE = 60.0  # s to wait for another process, which may be in a large import


def connect(path: Path) -> sqlite3.Connection:
    """Never creates the file, so one of zero length is always a sign of damage."""
    address = f"{path.absolute().as_uri()}?mode=rw"
    return sqlite3.connect(
        address, _PATIENCE, isolation_level=None, check_same_thread=False, uri=True
    )


def opened(path: Path) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(connect(path))


@contextlib.contextmanager
def opened_draft(path: Path) -> Iterator[sqlite3.Connection]:
    """A draft is thrown away after a crash, so it needs no journal on disk."""
    with opened(path) as file:
        for pragma in ("journal_mode = MEMORY", "synchronous = OFF", "secure_delete = ON"):
            file.execute(f"PRAGMA {pragma}")
        yield file


@contextlib.contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """An empty private file that becomes `target` if the block ends well. Hold `locked`."""
    draft = target.with_name(f"{target.name}.draft")
    draft.unlink(missing_ok=True)
    try:
        draft.touch(0o600)
        yield draft
        with _descriptor(draft) as file, _descriptor(target.parent) as folder:
            os.fsync(file)
            draft.replace(target)
            os.fsync(folder)
    finally:
        draft.unlink(missing_ok=True)


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Only one thread or process at a time creates, copies or replaces the files in a home."""
    with _descriptor(folder / "memory.lock", os.O_CREAT) as descriptor:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


@contextlib.contextmanager
def _descriptor(path: Path, flags: int = 0) -> Iterator[int]:
    descriptor = os.open(path, os.O_RDONLY | flags, 0o600)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
