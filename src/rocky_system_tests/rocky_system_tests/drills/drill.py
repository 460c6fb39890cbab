"""What every drill has in common: its checks, and its verdict."""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from rocky_common.errors import RockyError
from rocky_system_tests.drills.tester import Tester

W = TypeVar("W", bound=Tester)


@dataclass
class Verdict:
    name: str
    #: Seconds from the part being ready again to the first sound of his next answer.
    answered_after: float | None = None
    allowed: float = 10.0
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def is_late(self) -> bool:
        return (self.answered_after or 0.0) > self.allowed

    def require(self, holds: object, otherwise: str) -> None:
        if not holds:
            self.faults.append(otherwise)


@dataclass(frozen=True)
class Group(Generic[W]):
    """Drills that share a graph. One that fails leaves the next a fresh one."""

    stage: Callable[[], AbstractContextManager[W]]
    drills: Mapping[str, Callable[[W, Verdict], None]]

    def run(self, chosen: Collection[str]) -> Iterator[Verdict]:
        waiting = [name for name in self.drills if name in chosen]
        while waiting:
            with self.stage() as tester:
                while waiting:
                    yield (verdict := self._judge(waiting.pop(0), tester))
                    if verdict.faults:
                        print(tester.printed(), end="", file=sys.stderr)
                        break

    def _judge(self, name: str, tester: W) -> Verdict:
        verdict = Verdict(name)
        try:
            tester.begin()
            self.drills[name](tester, verdict)
            tester.wait_until_idle()
        except RockyError as error:
            verdict.faults.append(str(error))
        verdict.faults += [*tester.lost_facts(), *tester.movement.broken_limits()]
        return verdict
