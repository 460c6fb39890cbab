"""Skills' state and wake-ups, in ROCKY_HOME/skills.sqlite3. Safe from any thread or process."""

from __future__ import annotations

import contextlib
import json
import sqlite3
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from dateutil.rrule import rrulestr

from rocky_common.errors import ErrorCode, RockyError

VERSION = 1
MOST_WAKES = 500
RING = "ring"  # the skill whose wake-ups are timers and reminders
_MOST_STATE = 1_000_000  # characters of JSON
# The `person` of a skill's own state, and that of a speaker with no name. Neither can be a name.
_SHARED, _UNNAMED = "", " "
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS state (
        skill TEXT, person TEXT, content TEXT, PRIMARY KEY (skill, person));
    -- One that was set for a time of day has `local`, and follows the clock and the time zone.
    -- One that was set for a length of time has `uptime`, which no change of clock disturbs,
    -- and `due` for after a reboot.
    CREATE TABLE IF NOT EXISTS wakes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, skill TEXT, arguments TEXT, person TEXT,
        rule TEXT, local TEXT, due REAL, boot TEXT, uptime REAL);
    PRAGMA user_version = {VERSION};
    COMMIT;
"""


def uptime() -> float:
    """Seconds since the machine started, time asleep included."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)


@cache
def _boot() -> str:
    return Path("/proc/sys/kernel/random/boot_id").read_text().strip()


def _key(person: str | None) -> str:
    return _SHARED if person is None else person.casefold() or _UNNAMED


@dataclass(frozen=True)
class Wake:
    id: int
    skill: str
    arguments: dict[str, Any]
    person: str
    rule: str  # how it repeats, as an iCalendar RRULE; empty if it does not
    due: float  # on the wall clock as that is set now

    def is_of(self, person: str) -> bool:
        """It is for them, or they asked for it."""
        return person.casefold() in (self.person.casefold(), self.set_by.casefold())

    @property
    def set_by(self) -> str:
        return str(self.arguments.get("by", self.person))


class Store:
    def __init__(
        self,
        folder: Path,
        clock: Callable[[], float] = time.time,
        uptime: Callable[[], float] = uptime,
    ) -> None:
        self.path, self.clock, self.uptime = folder / "skills.sqlite3", clock, uptime
        self.boot = _boot()

    def state(self, skill: str, person: str | None = None) -> dict[str, Any]:
        """A person's, or with None the skill's own. An empty `person` has given no name."""
        query = "SELECT content FROM state WHERE skill = ? AND person = ?"
        rows = self._run(query, skill, _key(person))
        return dict(json.loads(rows[0][0])) if rows else {}

    def save_state(self, skill: str, person: str | None, state: Mapping[str, Any]) -> None:
        if len(content := json.dumps(state)) > _MOST_STATE:
            raise ValueError(f"its state is over the limit of {_MOST_STATE:,} characters")
        if state != self.state(skill, person):
            row = skill, _key(person), content
            self._run("REPLACE INTO state VALUES (?, ?, ?)", *row, creates=True)

    def wakes(self) -> list[Wake]:
        """Soonest first."""
        found, booted = [], self.clock() - self.uptime()
        for number, skill, arguments, person, rule, local, due, boot, up in self._run(
            "SELECT * FROM wakes"
        ):
            if local:
                due = datetime.fromisoformat(local).timestamp()
            elif boot == self.boot:
                due = booted + up
            found.append(Wake(number, skill, json.loads(arguments), person, rule, due))
        return sorted(found, key=lambda wake: wake.due)

    def reminders(self, person: str = "") -> list[Wake]:
        """For a named `person`, less those that another named person set for someone else."""
        return [
            wake
            for wake in self.wakes()
            if wake.skill == RING
            if not (person and wake.arguments.get("by")) or wake.is_of(person)
        ]

    def add_wake(
        self,
        skill: str,
        arguments: Mapping[str, Any],
        person: str,
        when: datetime | timedelta,
        rule: str = "",
    ) -> None:
        if len(self.wakes()) >= MOST_WAKES:
            raise RockyError(f"I can keep only {MOST_WAKES} reminders. Cancel one first.")
        if isinstance(when, datetime):
            local = when.astimezone().replace(tzinfo=None) if when.tzinfo else when
            timing = local.isoformat(), 0.0, "", 0.0
        else:
            wait = when.total_seconds()
            timing = "", self.clock() + wait, self.boot, self.uptime() + wait
        row = skill, json.dumps(arguments), person, rule, *timing
        self._run("INSERT INTO wakes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", *row, creates=True)

    def cancel_wake(self, number: int) -> None:
        self._run("DELETE FROM wakes WHERE id = ?", number)

    def told(self, wake: Wake) -> None:
        """One that repeats moves to its next time, past any that were missed."""
        if not wake.rule:
            self.cancel_wake(wake.id)
            return
        # Not `wake.due`, which is an hour later if summer time has skipped its time of day.
        for (local,) in self._run("SELECT local FROM wakes WHERE id = ?", wake.id):
            due, now = datetime.fromisoformat(local), datetime.fromtimestamp(self.clock())
            following = rrulestr(wake.rule, dtstart=due).after(max(due, now))
            self._run("UPDATE wakes SET local = ? WHERE id = ?", following.isoformat(), wake.id)

    def forget_person(self, name: str) -> None:
        """Erase their state, and the wake-ups that are for them or that they asked for."""
        for wake in self.wakes():
            if wake.is_of(name):
                self.cancel_wake(wake.id)
        self._run("DELETE FROM state WHERE person = ?", _key(name))

    def rename_person(self, old: str, new: str) -> None:
        """An empty `old` is whoever had given no name. Where both have state, `new`'s is kept."""
        for wake in self.wakes():
            if wake.person.casefold() == old.casefold():
                self._run("UPDATE wakes SET person = ? WHERE id = ?", new, wake.id)
            if "by" in wake.arguments and wake.set_by.casefold() == old.casefold():
                arguments = json.dumps(wake.arguments | {"by": new})
                self._run("UPDATE wakes SET arguments = ? WHERE id = ?", arguments, wake.id)
        if _key(old) != _key(new):
            self._run(
                "UPDATE OR IGNORE state SET person = ? WHERE person = ?", _key(new), _key(old)
            )
            self._run("DELETE FROM state WHERE person = ?", _key(old))

    def _run(self, query: str, *values: object, creates: bool = False) -> list[Any]:
        if not (creates or self.path.exists()):
            return []
        try:
            if creates:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(0o600)
            with contextlib.closing(sqlite3.connect(self.path, isolation_level=None)) as db:
                [(version,)] = db.execute("PRAGMA user_version")
                if version > VERSION:
                    raise sqlite3.DataError("a newer Rocky wrote it")
                if not version:
                    db.executescript(_SCHEMA)
                db.execute("PRAGMA secure_delete = ON")
                return db.execute(query, values).fetchall()
        except (sqlite3.Error, OSError) as error:
            problem = f"{self.path.name} cannot be used: {error}"
            raise RockyError(problem, ErrorCode.STORAGE_FAILED) from error
