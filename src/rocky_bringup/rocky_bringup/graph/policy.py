"""A policy that drives the body."""

from __future__ import annotations

import sys
from pathlib import Path

from rocky_bringup.graph.description import Argument, Arguments, Host, Process, Program
from rocky_policy.policies import FIRST_LIGHT

ARGUMENTS: tuple[Argument, ...] = (
    Argument("policy", "none", f"what drives him: none, {FIRST_LIGHT} or a LeRobot checkpoint"),
)
SETTINGS: dict[str, type] = {}


def processes(arguments: Arguments) -> list[Process]:
    policy = arguments["policy"]
    if policy == "none" or not Host.PC.is_here(arguments):
        return []
    if policy != FIRST_LIGHT:
        from rocky_policy.datasets import checkpoint, environment  # NumPy is slow to import

        policy = str(checkpoint.model_folder(Path(policy).expanduser()))
        environment.python()  # installs it now, and not while the graph waits
    return [Program("policy", (sys.executable, "-m", "rocky_policy.policies", policy), niceness=5)]
