"""One line of the report."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from pathlib import Path


class Verdict(Enum):
    OK = "ok"
    SKIPPED = "--"
    WARN = "WARN"
    FAIL = "FAIL"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    subject: str
    detail: str

    def __str__(self) -> str:
        # The report is meant to be pasted in public, and a home folder names its owner.
        detail = self.detail.replace(f"{Path.home()}/", "~/")
        return f"{self.verdict.value:5}{self.subject:17}{detail}"


def judged(
    subject: str, detail: str, problem: str | None, verdict: Verdict = Verdict.FAIL
) -> Finding:
    if problem:
        return Finding(verdict, subject, f"{detail}: {problem}")
    return Finding(Verdict.OK, subject, detail)
