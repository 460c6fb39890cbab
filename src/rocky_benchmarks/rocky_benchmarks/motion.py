"""The motion loop's rate, jitter and cost, idle and during spoken turns, and the idle graph's cost.

Launch arguments go to the graph, such as models:=scripted or llm:=NAME.
"""

from __future__ import annotations

import argparse
import statistics
import time
from pathlib import Path
from typing import Any

from rocky_bringup.running_graph import running_graph
from rocky_cli.commands.launching import parse_arguments
from rocky_client.client import Client
from rocky_client.command_timing import Timing, time_commands
from rocky_client.spoken_turn import save, speak_file
from rocky_common.errors import RockyError
from rocky_common.names import DIAGNOSTICS, sound, turn

ROBOT_SIDE = ("audio_io", "motion", "body", "camera")
QUESTION = "Tell me how you would build a bridge."
SETTLE = 3.0  # s for start-up work to end


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("arguments", nargs="*", metavar="name:=value")
    parser.add_argument("--seconds", type=float, default=20, help="for each of the three parts")


def run(options: argparse.Namespace) -> None:
    if not 3 <= options.seconds <= 3600:
        raise RockyError("--seconds must be from 3 to 3600")
    with running_graph(None, **parse_arguments(options.arguments)) as graph:
        _print_idle_cost(graph.process.pid, options.seconds)
        print(f"\n{'':8}{'ticks':>7}{'rate':>12}{'jitter p99':>13}{'max':>11}{'work':>10}")
        with Client() as client:
            work = client.collect(DIAGNOSTICS)
            idle = time_commands(client, lambda: time.sleep(options.seconds))
            _print_timing("idle", idle, work)
        # His own voice asks the question, so that the turn includes recognition.
        with Client() as client:
            played, question = client.collect(sound.SPEAKER_VOICE), graph.home / "question.wav"
            client.send(turn.SAY, text=QUESTION).result()
            save(client, played, question)
        with Client() as client:
            work = client.collect(DIAGNOSTICS)
            busy = time_commands(client, lambda: _converse(client, question, options.seconds))
            _print_timing("in turns", busy, work)


def _converse(client: Client, question: Path, seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if error := speak_file(client, question).error:
            raise RockyError(f"a turn failed: {error}")


def _print_timing(name: str, timing: Timing, diagnostics: list[Any]) -> None:
    pairs = [pair for each in diagnostics for status in each.status for pair in status.values]
    work = statistics.mean(float(pair.value) for pair in pairs if pair.key == "work_us")
    print(
        f"{name:8}{timing.ticks:7}{timing.rate:9.2f} Hz{1e3 * timing.jitter_p99:10.2f} ms"
        f"{1e3 * timing.jitter_max:8.2f} ms{work:7.0f} µs"
    )


def _print_idle_cost(starter: int, seconds: float) -> None:
    """Before any client has joined, since the body publishes only what someone listens to."""
    time.sleep(SETTLE)
    processes = _family(starter)
    before = [_cpu_seconds(pid) for pid in processes]
    time.sleep(seconds)
    rows = [
        (_name(pid), 100 * (_cpu_seconds(pid) - earlier) / seconds, _megabytes(pid))
        for pid, earlier in zip(processes, before, strict=True)
    ]
    robot_side = [row for row in rows if row[0] in ROBOT_SIDE]
    totals = [
        (name, sum(row[1] for row in part), sum(row[2] for row in part))
        for name, part in (("whole graph", rows), ("robot side", robot_side))
    ]
    print(f"{'idle':14}{'of a core':>10}{'PSS':>10}")
    for name, share, memory in rows + totals:
        print(f"{name:14}{share:9.1f}%{memory:7.0f} MB")


def _family(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for each in lists for child in each.read_text().split()]
    return [pid, *(member for child in children for member in _family(child))]


def _name(pid: int) -> str:
    return Path(f"/proc/{pid}/comm").read_text().strip()


def _cpu_seconds(pid: int) -> float:
    """From the process's CPU clock, which is exact where /proc samples a hundred times a second."""
    return time.clock_gettime(~pid << 3 | 2)  # as clock_getcpuclockid(3) makes it


def _megabytes(pid: int) -> float:
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) * 1024 / 1e6
