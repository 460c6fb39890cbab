"""Kill or freeze each node, and the language model's server, in each phase of a turn."""

from __future__ import annotations

import contextlib
import itertools
import os
import signal
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_client.microphone import Microphone
from rocky_system_tests.drills.drill import Group, Verdict
from rocky_system_tests.drills.tester import NODES, PHASES, Tester, scripted

_FROZEN_FOR = 7.0  # s at least, which is long enough for DDS to give a node up


@contextlib.contextmanager
def one_host(home: Path | None = None) -> Iterator[Tester]:
    with (
        scripted() as arguments,
        running_graph(home, **arguments) as graph,
        Client() as client,
        Microphone(client) as microphone,
    ):
        yield Tester(client, [graph], microphone.play)


def process_of(tester: Tester, part: str) -> int:
    starters = (Path(f"/proc/{graph.process.pid}/task") for graph in tester.graphs)
    lists = (each.read_text() for starter in starters for each in starter.glob("*/children"))
    mark = b"scripted_ollama\0" if part == "ollama" else f"/{part}\0--ros-args".encode()
    children = " ".join(lists).split()
    return next(int(pid) for pid in children if mark in Path(f"/proc/{pid}/cmdline").read_bytes())


def kill(tester: Tester, part: str) -> float:
    """Returns when the part was ready again."""
    os.kill(process_of(tester, part), signal.SIGKILL)
    tester.wait(lambda: f"[{part}] ended" in tester.printed(), "the death to be reported")
    if part == "ollama":
        tester.script()
    else:
        tester.client.health.pop(part)
        tester.client.wait_until_ready([part])
    return time.monotonic()


def freeze(tester: Tester, part: str) -> float:
    process, began = process_of(tester, part), time.monotonic()
    report = "stalled" if part == "ollama" else f"no word from {part}"
    os.kill(process, signal.SIGSTOP)
    try:
        tester.wait(lambda: report in tester.printed(), "the freeze to be reported")
        time.sleep(max(0.0, began + _FROZEN_FOR - time.monotonic()))
    finally:
        os.kill(process, signal.SIGCONT)
    return time.monotonic()


def _drill(fault: str, part: str, phase: str, tester: Tester, verdict: Verdict) -> None:
    tester.lead_into(phase)
    ready = {"kill": kill, "freeze": freeze}[fault](tester, part)
    if phase != "idle":
        verdict.notes.append(tester.outcome())
    verdict.answered_after = tester.answer() - ready


GROUP = Group(
    one_host,
    {
        f"{fault} {part} while {phase}": partial(_drill, fault, part, phase)
        for fault, part, phase in itertools.product(("kill", "freeze"), (*NODES, "ollama"), PHASES)
    },
)
