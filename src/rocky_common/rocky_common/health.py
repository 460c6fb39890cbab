"""What a node says of itself on /diagnostics."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

STATUS_PREFIX = "rocky: "  # before a node's name, since others publish on /diagnostics too


class Level(IntEnum):
    """The values of diagnostic_msgs/DiagnosticStatus.level."""

    OK = 0
    WARN = 1
    ERROR = 2


@dataclass(frozen=True)
class Report:
    level: Level
    message: str
    values: dict[str, str]


class _Problem(NamedTuple):
    level: Level
    message: str
    elsewhere: bool


def read_reports(message: Any) -> dict[str, Report]:
    """What Rocky's nodes say in a DiagnosticArray, by node."""
    return {
        status.name.removeprefix(STATUS_PREFIX): Report(
            Level(min(status.level[0], Level.ERROR)),  # STALE is an error too
            status.message,
            {pair.key: pair.value for pair in status.values},
        )
        for status in message.status
        if status.name.startswith(STATUS_PREFIX)
    }


class Health:
    """Readiness, standing problems and figures. Safe to use from any thread."""

    def __init__(self, announce: Callable[[Level, str], None]) -> None:
        self._announce = announce
        self._lock = threading.Lock()
        self._warm = False
        self._connected = True
        self._problems: dict[str, _Problem] = {}
        self._values: dict[str, str] = {}

    @property
    def is_ready(self) -> bool:
        return self._warm and self._connected

    def ready(self) -> None:
        """The node's models are warm, and it will answer at full speed."""
        if not self._warm:
            self._warm = True
            self.connected(self._connected)

    def connected(self, connected: bool) -> None:
        """Until a node has found those who read it, what it publishes would be lost."""
        self._connected = connected
        if self.is_ready:
            self._announce(Level.OK, "ready")

    def problem(
        self, part: str, message: str, level: Level = Level.ERROR, *, elsewhere: bool = False
    ) -> None:
        """Report a problem until `clear(part)`. Say the cause and the fix in plain words.

        `elsewhere` says that this node works, and only misses another.
        """
        problem = _Problem(level, message, elsewhere)
        with self._lock:
            known = self._problems.get(part) == problem
            self._problems[part] = problem
        if not known:
            self._announce(level, message)

    def clear(self, part: str) -> None:
        with self._lock:
            known = self._problems.pop(part, None)
        if known:
            self._announce(Level.OK, f"{part} works again")

    def set(
        self, part: str, problem: str | None, level: Level = Level.ERROR, *, elsewhere: bool = False
    ) -> None:
        """Report the outcome of a check that is made again and again."""
        if problem:
            self.problem(part, problem, level, elsewhere=elsewhere)
        else:
            self.clear(part)

    def note(self, **values: object) -> None:
        with self._lock:
            self._values.update({key: str(value) for key, value in values.items()})

    def report(self) -> Report:
        with self._lock:
            problems = sorted(self._problems.values(), reverse=True)
            values = {"ready": str(self.is_ready).lower(), **self._values}
        if problems:
            if all(each.elsewhere for each in problems):
                values["cause"] = "another node"
            return Report(problems[0].level, "; ".join(each.message for each in problems), values)
        if self.is_ready:
            return Report(Level.OK, "ready", values)
        return Report(Level.WARN, "starting", values)
