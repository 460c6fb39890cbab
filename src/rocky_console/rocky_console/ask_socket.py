"""A local socket through which `rocky ask` has the console send its goal.

A new process takes about a second to import rclpy and discover the graph, and the console has done
both. This module imports no ROS. Each side sends one line of JSON, and hanging up cancels the turn.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
import socket
import socketserver
import struct
from collections.abc import Callable
from dataclasses import asdict, dataclass

from rocky_common import claims
from rocky_common.errors import RockyError

_LONGEST_LINE = 100_000  # bytes
_LONGEST_TURN = 600.0  # s
_LONGEST_NAME = 100  # characters
_UNSENDABLE = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True)
class TypedTurn:
    """The fields of a Converse goal."""

    text: str
    silent: bool = False
    speaker: str = ""

    def __post_init__(self) -> None:
        # rclpy crashes the whole process on a lone surrogate, and cuts a string short at a NUL.
        for what, words in (("the text", self.text), ("the speaker's name", self.speaker)):
            if not isinstance(words, str) or _UNSENDABLE.search(words):
                raise RockyError(f"{what} is not valid UTF-8 text: check the terminal's encoding")
        if len(self.speaker) > _LONGEST_NAME:
            raise RockyError(f"the speaker's name has more than {_LONGEST_NAME} characters")
        if not isinstance(self.silent, bool):
            raise RockyError("silent must be true or false")


@dataclass(frozen=True)
class Answer:
    reply: str
    error: str


#: Begins a turn, says its answer through the function that it is given, and returns its cancel.
Begin = Callable[[TypedTurn, Callable[[Answer], None]], Callable[[], object]]


def ask(text: str, silent: bool = False, speaker: str = "") -> Answer | None:
    """None if this user runs no console on this machine, ROS domain and namespace."""
    request = json.dumps(asdict(TypedTurn(text, silent, speaker)))
    with socket.socket(socket.AF_UNIX) as line:
        if line.connect_ex(_address(claims.addressed_namespace())) or not _is_own_user(line):
            return None
        line.settimeout(_LONGEST_TURN)
        line.sendall(request.encode() + b"\n")
        with line.makefile("rb") as answers:
            if not (answer := answers.readline()):
                raise RockyError("the console stopped before he had answered")
        return Answer(**json.loads(answer))


def open_ask_socket(begin: Begin, namespace: str) -> socketserver.BaseServer:
    class Caller(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            if _is_own_user(self.request) and (line := self.rfile.readline(_LONGEST_LINE)):
                try:
                    turn = TypedTurn(**json.loads(line))
                except (RockyError, TypeError, ValueError) as error:
                    self.answer(Answer("", f"the console refused the request: {error}"))
                    return
                cancel = begin(turn, self.answer)
                with contextlib.suppress(ConnectionError):
                    self.rfile.read(1)
                cancel()

        def answer(self, answer: Answer) -> None:
            with contextlib.suppress(OSError):  # the caller has gone
                self.request.sendall(json.dumps(asdict(answer)).encode() + b"\n")

    server = socketserver.ThreadingUnixStreamServer(_address(namespace), Caller)
    server.daemon_threads = True
    return server


def _address(namespace: str) -> str:
    """An abstract one, which like DDS belongs to the network namespace and leaves no file."""
    return f"\0rocky-ask/{os.getuid()}/{claims.domain()}{namespace}"


def _is_own_user(line: socket.socket) -> bool:
    _, user, _ = struct.unpack("3I", line.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
    return bool(user == os.getuid())
