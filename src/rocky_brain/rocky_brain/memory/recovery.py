"""Finds damage in the memory file, and builds a sound one from what is left and from a backup."""

from __future__ import annotations

import contextlib
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rocky_brain.memory import files, migrations
from rocky_brain.memory.backups import Backups
from rocky_common.whole_files import write_whole

Row = tuple[Any, ...]
_LONGEST_GAP = 100_000  # unreadable row ids in a run, after which a table is taken to have ended
_TABLES = """
    SELECT name FROM sqlite_master WHERE type = 'table'
    AND name NOT LIKE 'fact_words%' AND name NOT IN ('counters', 'sqlite_sequence')
"""


def is_damage(error: BaseException | None) -> bool:
    """As opposed to a full disk, a lock or a missing permission, which leave the file sound."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def fault_in(path: Path) -> str:
    """A word for what is wrong with the file, or "" if nothing is."""
    if not path.exists():
        return "missing"
    try:
        with files.opened(path) as file:
            if not (version := migrations.version_of(file)):
                return "damaged" if path.stat().st_size else "empty"
            if version > migrations.VERSION:  # not ours to judge
                return ""
            return (
                "" if file.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)] else "damaged"
            )
    except sqlite3.DatabaseError as error:
        if is_damage(error) or "unsupported file format" in str(error):
            return "damaged"
        raise


def report_file(path: Path) -> Path:
    """It says what was recovered, until the owner deletes it."""
    return path.with_name("memory.recovered.txt")


def recover(path: Path, fault: str, backups: Backups) -> None:
    """Put a sound file in place of a faulty one, which is kept. Hold `files.locked`."""
    with files.draft_of(path) as draft, contextlib.ExitStack() as stack:
        new = stack.enter_context(files.opened_draft(draft))
        damaged = files.connect(path) if path.exists() else sqlite3.connect(":memory:")
        stack.callback(damaged.close)
        outcome = _rebuild(new, damaged, backups)
        kept = ""
        if path.exists():
            name = backups.set_aside_damaged().name
            kept = f" The bad file is kept as {name}, until something is forgotten."
        report = f"On {_date(time.time())}, {path} was found {fault}. {outcome}{kept}"
        write_whole(report_file(path), f"{report}\n".encode(), private=True)


def _rebuild(new: sqlite3.Connection, damaged: sqlite3.Connection, backups: Backups) -> str:
    """Fill `new`, and say with what."""
    _readable(damaged, "PRAGMA writable_schema = ON")  # or a file cut short is not read at all
    version = _value(damaged, "PRAGMA user_version")
    expected = _value(damaged, "SELECT count(*) FROM facts INDEXED BY facts_by_confidence")
    with _newest_sound(backups, version) as (backup, backed_up):
        version = version or (backup and migrations.version_of(backup)) or migrations.VERSION
        migrations.migrate(new, version)
        with new:
            new.execute("BEGIN")
            for (table,) in new.execute(_TABLES).fetchall():
                rows = _readable(damaged, f"SELECT * FROM {table} NOT INDEXED")
                _insert(new, table, _row_by_row(damaged, table) if rows is None else rows)
                # A table that was read whole lacks only what was deleted on purpose. Vectors in a
                # backup may be of an older wording, and are made again.
                if rows is None and backup and table != "meanings":
                    _insert(new, table, backup.execute(f"SELECT * FROM {table}").fetchall())
            _drop_broken_links(new)
            for source in filter(None, (damaged, backup)):
                _carry_counters(new, source)
    count = _value(new, "SELECT count(*) FROM facts")
    outcome = f"Facts recovered: {count:,}{f' of {expected:,}' if expected else ''}"
    if backup:
        return f"{outcome}, with the backup of {_date(backed_up)}. Later changes may be missing."
    return f"{outcome}. There was no backup, so whatever could not be read is missing."


@contextlib.contextmanager
def _newest_sound(
    backups: Backups, version: int
) -> Iterator[tuple[sqlite3.Connection | None, float]]:
    """A backup of this version, or of any if that is 0, and the time of its last change."""
    for path in backups.newest_first():
        if not fault_in(path):
            with files.opened(path) as backup:
                theirs = migrations.version_of(backup)
                if version in (0, theirs) and theirs <= migrations.VERSION:
                    yield backup, path.stat().st_mtime
                    return
    yield None, 0.0


def _row_by_row(damaged: sqlite3.Connection, table: str) -> list[Row]:
    """A scan ends at the first bad page, but a look-up fails only if its own page is bad."""
    if _readable(damaged, f"SELECT * FROM {table} LIMIT 0") is None:
        return []
    last = _value(damaged, f"SELECT rowid FROM {table} NOT INDEXED ORDER BY rowid DESC LIMIT 1")
    rows: list[Row] = []
    row_id = found = 0
    while row_id < (last or found + _LONGEST_GAP) and row_id < found + 100 * _LONGEST_GAP:
        row_id += 1
        if row := _readable(damaged, f"SELECT * FROM {table} WHERE rowid = ?", row_id):
            rows += row
            found = row_id
    return rows


def _insert(new: sqlite3.Connection, table: str, rows: list[Row]) -> None:
    for row in rows:
        with contextlib.suppress(sqlite3.IntegrityError):  # it is there already, or is garbled
            new.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _drop_broken_links(new: sqlite3.Connection) -> None:
    """Do what SQLite would have done if the lost rows had been deleted."""
    for table, row_id, _, number in new.execute("PRAGMA foreign_key_check").fetchall():
        query = 'SELECT "from", on_delete FROM pragma_foreign_key_list(?) WHERE id = ?'
        column, action = new.execute(query, (table, number)).fetchone()
        change = f"UPDATE {table} SET {column} = NULL" if action == "SET NULL" else None
        new.execute(f"{change or f'DELETE FROM {table}'} WHERE rowid = ?", [row_id])
    if _value(new, "SELECT max(id) FROM utterances"):
        new.execute("INSERT OR IGNORE INTO fact_utterances SELECT id, quote FROM facts WHERE quote")
        new.execute(
            "UPDATE sqlite_sequence SET seq = max(seq, (SELECT max(id) FROM utterances))"
            " WHERE name = 'pending'"
        )


def _carry_counters(new: sqlite3.Connection, source: sqlite3.Connection) -> None:
    """So that no id is used twice, and whoever holds a copy of anything sees a change."""
    for counters in _readable(source, "SELECT revision + 1, erasures + 1 FROM counters") or ():
        update = "UPDATE counters SET revision = max(revision, ?), erasures = max(erasures, ?)"
        new.execute(update, counters)
    for name, last_id in _readable(source, "SELECT name, seq FROM sqlite_sequence") or ():
        ours = _value(new, "SELECT seq FROM sqlite_sequence WHERE name = ?", name)
        new.execute("DELETE FROM sqlite_sequence WHERE name = ?", [name])
        new.execute("INSERT INTO sqlite_sequence VALUES (?, max(?, ?))", (name, ours, last_id))


def _readable(file: sqlite3.Connection, query: str, *values: object) -> list[Row] | None:
    try:
        return file.execute(query, values).fetchall()
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return None


def _value(file: sqlite3.Connection, query: str, *values: object) -> int:
    """A whole number, or 0 if it cannot be read."""
    rows = _readable(file, query, *values)
    return rows[0][0] if rows and isinstance(rows[0][0], int) else 0


def _date(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
