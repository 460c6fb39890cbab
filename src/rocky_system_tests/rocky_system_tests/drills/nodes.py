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
from rocky_system_tests.drills.witness import NODES, PHASES, Witness, scripted

_FROZEN_FOR = 7.0  # s at least, which is long enough for DDS to give a node up


@contextlib.contextmanager
def one_host(home: Path | None = None) -> Iterator[Witness]:
    with (
        scripted() as arguments,
        running_graph(home, **arguments) as graph,
        Client() as client,
        Microphone(client) as microphone,
    ):
        yield Witness(client, [graph], microphone.play)


def process_of(witness: Witness, part: str) -> int:
    starters = (Path(f"/proc/{graph.process.pid}/task") for graph in witness.graphs)
    lists = (each.read_text() for starter in starters for each in starter.glob("*/children"))
    mark = b"scripted_ollama\0" if part == "ollama" else f"/{part}\0--ros-args".encode()
    children = " ".join(lists).split()
    return next(int(pid) for pid in children if mark in Path(f"/proc/{pid}/cmdline").read_bytes())


def kill(witness: Witness, part: str) -> float:
    """Returns when the part was ready again."""
    os.kill(process_of(witness, part), signal.SIGKILL)
    witness.wait(lambda: f"[{part}] ended" in witness.printed(), "the death to be reported")
    if part == "ollama":
        witness.script()
    else:
        witness.client.health.pop(part)
        witness.client.wait_until_ready([part])
    return time.monotonic()


def freeze(witness: Witness, part: str) -> float:
    process, began = process_of(witness, part), time.monotonic()
    report = "stalled" if part == "ollama" else f"no word from {part}"
    os.kill(process, signal.SIGSTOP)
    try:
        witness.wait(lambda: report in witness.printed(), "the freeze to be reported")
        time.sleep(max(0.0, began + _FROZEN_FOR - time.monotonic()))
    finally:
        os.kill(process, signal.SIGCONT)
    return time.monotonic()


def _drill(fault: str, part: str, phase: str, witness: Witness, verdict: Verdict) -> None:
    witness.lead_into(phase)
    ready = {"kill": kill, "freeze": freeze}[fault](witness, part)
    if phase != "idle":
        verdict.notes.append(witness.outcome())
    verdict.answered_after = witness.answer() - ready


GROUP = Group(
    one_host,
    {
        f"{fault} {part} while {phase}": partial(_drill, fault, part, phase)
        for fault, part, phase in itertools.product(("kill", "freeze"), (*NODES, "ollama"), PHASES)
    },
)
