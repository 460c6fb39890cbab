"""The gate's verdict as a table, and as files with every answer in them."""

from __future__ import annotations

import json
import tempfile
import time
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rocky_common import paths
from rocky_tuning.examination import Answer
from rocky_tuning.gate import Verdict
from rocky_tuning.scoring import Count, Measure


def table(verdict: Verdict) -> str:
    """Markdown, padded so that it reads as it is."""
    rows = {row.measure: row for row in verdict.rows}
    cells = [("Measure", "Candidate", "Stock", "Floor", "Result")]
    for measure in Measure:
        row = rows.get(measure)
        counts = (_count(row.candidate), _count(row.stock)) if row else ("", "")
        result = "not run" if not row else f"FAIL: {row.fault}" if row.fault else "pass"
        cells.append((measure.title, *counts, f"{measure.floor:.2f}", result))
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = [cells[0], ["-" * width for width in widths], *cells[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def write_report(verdict: Verdict, run: Mapping[str, object]) -> Path:
    """A new folder with report.md and report.json. `run` says what was judged, and how."""
    reports = paths.home() / "tuning" / "reports"
    reports.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d-%H%M%S-"), dir=reports))
    facts = "".join(f"- {name}: {value}\n" for name, value in run.items())
    outcome = "Refused" if verdict.failures else "Passed"
    (folder / "report.md").write_text(f"# {outcome}\n\n{facts}\n{table(verdict)}\n", "utf-8")
    measures = {
        row.measure.name.lower(): {
            "candidate": asdict(row.candidate) | {"interval": row.candidate.interval},
            "stock": asdict(row.stock) | {"interval": row.stock.interval},
            "floor": row.measure.floor,
            "fault": row.fault,
        }
        for row in verdict.rows
    }
    answers = {"candidate": _listed(verdict.candidate_said), "stock": _listed(verdict.stock_said)}
    whole = {"version": 2, **run, "passed": not verdict.failures, "measures": measures}
    (folder / "report.json").write_text(json.dumps(whole | {"answers": answers}, indent=1))
    return folder


def _count(count: Count) -> str:
    low, high = count.interval
    rate = f"{count.rate:.2f} ({low:.2f}–{high:.2f})" if count.of else "(never tried)"
    return f"{count.good}/{count.of} {rate}"


def _listed(answers: list[Answer]) -> list[dict[str, Any]]:
    """Recited text is left out: a report may be passed around, and the owner's text may not."""
    return [
        {"set": each.topic, "asked": each.asked, "wrote": each.text}
        for each in answers
        if each.topic != "memorisation"
    ]
