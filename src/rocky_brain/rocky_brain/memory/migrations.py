"""Takes a file from any released version of the schema to a later one."""

from __future__ import annotations

import sqlite3
from pathlib import Path

from rocky_brain.memory import legacy

_DATA = Path(__file__).parents[1] / "data"
_STEPS = ("memory_schema.sql", *(f"memory_schema_{version}.sql" for version in (2, 3, 4)))
VERSION = len(_STEPS)


def version_of(file: sqlite3.Connection) -> int:
    return int(file.execute("PRAGMA user_version").fetchone()[0])


def migrate(file: sqlite3.Connection, target: int = VERSION) -> None:
    """All or nothing. Foreign keys must be off, or making a table again would delete its links."""
    with file:
        file.execute("BEGIN IMMEDIATE")
        for version in range(version_of(file) + 1, target + 1):
            statement = ""  # executescript() would commit
            for line in (_DATA / _STEPS[version - 1]).read_text().splitlines(keepends=True):
                statement += line
                if sqlite3.complete_statement(statement):
                    file.execute(statement)
                    statement = ""
            if version == 3:
                _restore_overwritten_facts(file)
                _link_questions_and_visits(file)
            file.execute(f"PRAGMA user_version = {version}")


def _restore_overwritten_facts(file: sqlite3.Connection) -> None:
    """Each earlier wording becomes a fact of its own. Only the last change left its quote."""
    rows = file.execute(
        "SELECT e.text, e.key, e.id = (SELECT max(id) FROM earlier WHERE fact = f.id),"
        " f.id, f.text, coalesce(u.text, ''), f.created, f.updated"
        " FROM earlier AS e JOIN facts AS f ON f.id = e.fact"
        " LEFT JOIN utterances AS u ON u.id = f.quote ORDER BY e.id DESC"
    ).fetchall()
    for old, key, is_last, newer, new, quote, created, updated in rows:
        file.execute("UPDATE facts SET said_at = updated WHERE id = ?", [newer])
        if file.execute("SELECT 1 FROM facts WHERE key = ?", [key]).fetchone():
            continue
        corrected = is_last and legacy.was_corrected(old, new, quote)
        file.execute(
            "INSERT INTO facts (text, key, confidence, heard_count, created, updated, said_at,"
            " superseded, superseded_by) VALUES (?1, ?2, 0, 1, ?3, ?3, ?3, ?4, ?5)",
            (old, key, created, *((updated, newer) if corrected else (0, None))),
        )
        if not corrected:
            file.execute("UPDATE facts SET unchecked = 1 WHERE id = ?", [newer])
    file.execute("DELETE FROM earlier")


def _link_questions_and_visits(file: sqlite3.Connection) -> None:
    facts = {n: (text, at) for n, text, at in file.execute("SELECT id, text, said_at FROM facts")}
    for links, query in (
        ("question_facts", "SELECT id, text FROM questions WHERE NOT innate"),
        ("visit_facts", "SELECT id, summary || ' ' || follow_up, started, ended FROM visits"),
    ):
        notes = {row[0]: legacy.Note(*row[1:]) for row in file.execute(query)}
        for note, sources in legacy.sources_of(notes, facts).items():
            file.executemany(f"INSERT INTO {links} VALUES (?, ?)", ((note, n) for n in sources))
    file.execute(
        "UPDATE visits SET follow_up = '' WHERE id IN"
        " (SELECT derived FROM visit_facts JOIN facts ON facts.id = source WHERE superseded)"
    )
