"""One line of the report."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from rocky_common.errors import RockyError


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


def report(findings: Iterable[Finding], note: Callable[[Finding], object] = lambda _: None) -> None:
    """Print each as it comes, and fail at the end if any did."""
    failed = []
    for finding in findings:
        print(finding, flush=True)
        note(finding)
        if finding.verdict is Verdict.FAIL:
            failed.append(finding.subject)
    if failed:
        raise RockyError(f"these checks failed: {', '.join(failed)}")
