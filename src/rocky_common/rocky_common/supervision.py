"""What a node and its starter tell each other: that it is alive, and why it was restarted."""

from __future__ import annotations

import contextlib
import os
import socket
from enum import StrEnum

#: The name of the abstract socket on which the starter listens for this process's heartbeat.
WATCHDOG_VARIABLE = "ROCKY_WATCHDOG"
#: An `Ending`; empty in the first life of a process.
ENDING_VARIABLE = "ROCKY_RESTARTED_AFTER"
FROZEN_AFTER = 15  # s without a heartbeat, after which the starter kills a node


class Ending(StrEnum):
    """How the previous life of a process ended."""

    CRASH = "crash"
    FREEZE = "freeze"
    STOP = "stop"


def send_heartbeat() -> None:
    """Does nothing in a node that was run by hand, as under a debugger."""
    if name := os.environ.get(WATCHDOG_VARIABLE):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line, contextlib.suppress(OSError):
            line.sendto(b".", socket.MSG_DONTWAIT, f"\0{name}")


def previous_ending() -> str:
    return os.environ.get(ENDING_VARIABLE, "")
