"""The body part of the graph."""

from __future__ import annotations

from rocky_bringup.graph.description import Argument, Arguments, Process

ARGUMENTS: tuple[Argument, ...] = ()
SETTINGS: dict[str, type] = {}


def processes(arguments: Arguments) -> list[Process]:
    return []


def optional_packages(arguments: Arguments) -> list[str]:
    """The sets in env/requirements that these arguments need beyond the usual ones."""
    return []
