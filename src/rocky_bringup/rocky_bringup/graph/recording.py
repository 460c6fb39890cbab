"""The recorder."""

from __future__ import annotations

import secrets
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rocky_bringup.graph.description import Argument, Arguments, Host, Node, Process, Program
from rocky_common.chance import MAX_SEED, UNSEEDED
from rocky_common.errors import RockyError
from rocky_common.parameters import Value

ARGUMENTS = (
    Argument("record", "", "a new folder for a bag, which holds sound, pictures and his memory"),
)
SETTINGS: dict[str, type] = {}

_SEEDED = ("conversation", "motion")


def processes(arguments: Arguments) -> list[Process]:
    if not arguments["record"]:
        return []
    if not Host.PC.is_here(arguments):
        raise RockyError("the recorder runs on the PC: give record:= to host:=pc")
    folder = Path(arguments["record"]).expanduser().absolute()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise RockyError(f"record:={folder} exists already, and a bag never overwrites anything")
    command = (sys.executable, "-m", "rocky_recorder.recorder", str(folder))
    return [Program("recorder", command, niceness=5)]


def prepared(nodes: Sequence[Node], arguments: Arguments) -> list[Node]:
    """For a recording, chance gets a seed that the bag can hold, and he waits for the recorder."""
    if not arguments["record"]:
        return list(nodes)
    seed = secrets.randbelow(MAX_SEED + 1)

    def additions(node: Node) -> dict[str, Value]:
        waits = {"recorded": True} if node.name == "conversation" else {}
        random = node.name in _SEEDED and node.parameters.get("seed", UNSEEDED) == UNSEEDED
        return {**waits, **({"seed": seed} if random else {})}

    return [replace(node, parameters={**node.parameters, **additions(node)}) for node in nodes]
