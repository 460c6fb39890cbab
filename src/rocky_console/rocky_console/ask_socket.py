"""A local socket through which `rocky ask` has the console send its goal.

A new process takes about a second to import rclpy and discover the graph, and the console has done
both. This module imports no ROS. Each side sends one line of JSON, and hanging up cancels the turn.
"""

from __future__ import annotations

import contextlib
import json
import os
import socket
import socketserver
import struct
from collections.abc import Callable
from dataclasses import asdict, dataclass

from rocky_common.errors import RockyError

_LONGEST_LINE = 100_000  # bytes
_LONGEST_TURN = 600.0  # s


@dataclass(frozen=True)
class Answer:
    reply: str
    error: str


#: Begins a turn, says its answer through the function that it is given, and returns its cancel.
Begin = Callable[[str, Callable[[Answer], None]], Callable[[], object]]


def ask(text: str) -> Answer | None:
    """None if this user runs no console on this machine and ROS domain."""
    with socket.socket(socket.AF_UNIX) as line:
        if line.connect_ex(_address()) or not _is_own_user(line):
            return None
        line.settimeout(_LONGEST_TURN)
        line.sendall(json.dumps(text).encode() + b"\n")
        with line.makefile("rb") as answers:
            if not (answer := answers.readline()):
                raise RockyError("the console stopped before he had answered")
        return Answer(**json.loads(answer))


def open_hatch(begin: Begin) -> socketserver.BaseServer:
    class Caller(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            if _is_own_user(self.request) and (line := self.rfile.readline(_LONGEST_LINE)):
                cancel = begin(json.loads(line), self.answer)
                with contextlib.suppress(ConnectionError):
                    self.rfile.read(1)
                cancel()

        def answer(self, answer: Answer) -> None:
            with contextlib.suppress(OSError):  # the caller has gone
                self.request.sendall(json.dumps(asdict(answer)).encode() + b"\n")

    server = socketserver.ThreadingUnixStreamServer(_address(), Caller)
    server.daemon_threads = True
    return server


def _address() -> str:
    """An abstract one, which like DDS belongs to the network namespace and leaves no file."""
    return f"\0rocky-ask/{os.getuid()}/{os.environ.get('ROS_DOMAIN_ID') or 0}"


def _is_own_user(line: socket.socket) -> bool:
    _, user, _ = struct.unpack("3I", line.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
    return bool(user == os.getuid())
