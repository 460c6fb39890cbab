"""The terms in which the graph is described, whoever starts it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from rocky_common.parameters import Value


class Profile(Enum):
    SIM = "sim"
    HARDWARE = "hardware"


@dataclass(frozen=True)
class Argument:
    """A launch argument."""

    name: str
    default: str
    description: str
    choices: tuple[str, ...] = ()
    hardware_default: str | None = None  # if it differs
    stand_ins: tuple[str, ...] = ()  # the choices that the hardware launch refuses

    def default_for(self, profile: Profile) -> str:
        if profile is Profile.HARDWARE and self.hardware_default is not None:
            return self.hardware_default
        return self.default


#: The value of every launch argument, already checked.
Arguments = Mapping[str, str]


@dataclass(frozen=True)
class Node:
    """A ROS node that reports on /diagnostics. Its executable has the same name."""

    package: str
    name: str
    parameters: Mapping[str, Value] = field(default_factory=dict)
    niceness: int = 0  # model work gives way to the mixer and the motion tick


@dataclass(frozen=True)
class Program:
    """Any other process."""

    name: str
    command: tuple[str, ...]
    variables: Mapping[str, str] = field(default_factory=dict)
    niceness: int = 0
    restart: bool = True
    log: Path | None = None  # where its output goes, if it is too chatty for the terminal


Process = Node | Program


@dataclass(frozen=True)
class Graph:
    nodes: tuple[Node, ...]
    programs: tuple[Program, ...]
    variables: Mapping[str, str]
