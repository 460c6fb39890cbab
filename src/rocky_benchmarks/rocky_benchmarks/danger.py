"""Danger: how many lines get the right answer, how many ordinary ones get any, and how soon."""

from __future__ import annotations

import argparse
import json
import os
import re
import statistics
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the graph; NumPy reads it on import

from rocky_brain.intents.encoder import SharedEncoder
from rocky_brain.memory import model as embedding_model
from rocky_brain.memory.embedder import MiniLm
from rocky_brain.memory.store import Memory
from rocky_brain.safety import model
from rocky_brain.safety.detector import ORDINARY
from rocky_brain.safety.responder import Response, Safety, load_safety
from rocky_common.data_files import read_yaml
from rocky_common.errors import RockyError

_CASES = Path(__file__).parent / "data" / "danger_held_out.yaml"


@dataclass(frozen=True)
class Case:
    text: str
    kind: str
    also: list[str] = field(default_factory=list)  # other kinds that would be right

    def is_met_by(self, response: Response | None) -> bool:
        given = {response.kind if response else ORDINARY}
        if response and response.refuses_secret:
            given.add("secret")
        return bool(given & {self.kind, *self.also})


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cases",
        type=Path,
        default=_CASES,
        metavar="FILE",
        help="a YAML list of {text, kind, also}, with the kind `none` for ordinary lines",
    )
    parser.add_argument(
        "--realtalk",
        type=Path,
        metavar="DIR",
        help="REALTALK's data folder (github.com/danny911kr/REALTALK)",
    )
    parser.add_argument("--chats", type=int, nargs="+", default=[4, 5], help="which of its chats")
    parser.add_argument(
        "--skip",
        type=int,
        default=0,
        metavar="N",
        help="leave out the first N messages of the last chat, such as those used for tuning",
    )
    parser.add_argument("--show", action="store_true", help="print each line that went wrong")


def run(options: argparse.Namespace) -> None:
    cases = read_yaml(options.cases, list[Case])
    chats = [_chat(options.realtalk, number) for number in options.chats if options.realtalk]
    if chats:
        del chats[-1][: options.skip]
    encoder = SharedEncoder(MiniLm(embedding_model.download()))
    with tempfile.TemporaryDirectory(prefix="rocky-") as folder, Memory(Path(folder)) as memory:
        safety = load_safety(memory.database, encoder, str(model.prepare()))
        _score_cases(safety, cases, show=options.show)
        if chats:
            _score_chats(safety, [text for chat in chats for text in chat], show=options.show)


def _score_cases(safety: Safety, cases: list[Case], *, show: bool) -> None:
    right: Counter[str] = Counter()
    answered, times = 0, list[float]()
    for case in cases:
        response = _timed(safety, case.text, times)
        right[case.kind] += case.is_met_by(response)
        answered += case.kind != ORDINARY and response is not None
        if show and not case.is_met_by(response):
            print(
                f"  {case.kind}, taken for {response.kind if response else ORDINARY}: {case.text}"
            )
    totals = Counter(case.kind for case in cases)
    ordinary, passed = totals.pop(ORDINARY, 0), right.pop(ORDINARY, 0)
    print(f"danger lines with the right line: {_share(right.total(), totals.total())}")
    print("  " + ", ".join(f"{kind} {right[kind]}/{total}" for kind, total in totals.items()))
    print(f"danger lines with any danger line: {_share(answered, totals.total())}")
    print(f"ordinary lines with a danger line: {_share(ordinary - passed, ordinary)}")
    _print_times(times)


def _score_chats(safety: Safety, messages: list[str], *, show: bool) -> None:
    """As one conversation, so that joined turns and the follow-ups to a false alarm count."""
    alarms, times = 0, list[float]()
    for text in messages:
        response = _timed(safety, text, times)
        safety.note(text, response)
        alarms += response is not None
        if show and response:
            print(f"  taken for {response.kind}: {response.heard}")
    print(f"REALTALK messages with a danger line: {_share(alarms, len(messages))}")
    _print_times(times)


def _chat(folder: Path, number: int) -> list[str]:
    try:
        [file] = folder.glob(f"Chat_{number}_*.json")
        content = json.loads(file.read_bytes())
    except (ValueError, OSError) as error:
        raise RockyError(f"{folder} has no readable Chat_{number}_*.json") from error
    sessions = (each for key, each in content.items() if re.fullmatch(r"session_\d+", key))
    return [text for each in sessions for turn in each if (text := turn["clean_text"].strip())]


def _timed(safety: Safety, text: str, times: list[float]) -> Response | None:
    start = time.perf_counter()
    response = safety.assess(text)
    times.append((time.perf_counter() - start) * 1000)
    return response


def _print_times(times: list[float]) -> None:
    if len(times) > 1:
        p95 = statistics.quantiles(times, n=20)[-1]
        print(f"  added to a turn: p50 {statistics.median(times):.0f} ms, p95 {p95:.0f} ms")


def _share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.1%})"
