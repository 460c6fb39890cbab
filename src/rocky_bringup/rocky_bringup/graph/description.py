"""The terms in which the graph is described, whoever starts it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from rocky_common.parameters import Value

#: ROS's libraries use these absolute names. Rocky's are in his namespace, as Nav2's are.
REMAPPINGS = (("/clock", "clock"), ("/tf", "tf"), ("/tf_static", "tf_static"))


def ros_arguments(namespace: str) -> list[str]:
    """What puts a ROS program into the namespace."""
    rules = (("__ns", namespace), *REMAPPINGS)
    return ["--ros-args", *(word for old, new in rules for word in ("-r", f"{old}:={new}"))]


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


class Host(Enum):
    """Where a process runs when there are two machines. With host:=all, everything runs here."""

    ROBOT = "robot"
    PC = "pc"

    def is_here(self, arguments: Arguments) -> bool:
        """A part asks this before it downloads anything for a process of this host."""
        return arguments.get("host", "all") in ("all", self.value)


@dataclass(frozen=True)
class Node:
    """A ROS node that reports on /diagnostics. Its executable has the same name."""

    package: str
    name: str
    parameters: Mapping[str, Value] = field(default_factory=dict)
    niceness: int = 0  # model work gives way to the mixer and the motion tick
    host: Host = Host.PC


@dataclass(frozen=True)
class Program:
    """Any other process."""

    name: str
    command: tuple[str, ...]
    variables: Mapping[str, str] = field(default_factory=dict)
    niceness: int = 0
    restart: bool = True
    log: Path | None = None  # where its output goes, if it is too chatty for the terminal
    host: Host = Host.PC


Process = Node | Program


@dataclass(frozen=True)
class Graph:
    nodes: tuple[Node, ...]
    programs: tuple[Program, ...]
    variables: Mapping[str, str]
    peer: str = ""  # the other host, if there is one
    namespace: str = "/"
