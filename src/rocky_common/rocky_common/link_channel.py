"""A node's way to the robot app: a local socket to the link node, which holds the connection.

DDS would cost a tenth of a core for each 50 Hz stream, and would let any client drive the motors.
"""

from __future__ import annotations

import os
import select
import socket
import struct
import time
import zlib

from rocky_common import paths
from rocky_link import LinkError, messages
from rocky_link.messages import Message

_START_TIME = 5.0  # s for which the link node may be starting, like this one
_NO_NODE = "the link node is not running"


def new_socket() -> socket.socket:
    end = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    end.setblocking(False)
    return end


def address() -> str:
    """Abstract, so that it goes when the link node does."""
    return f"\0rocky-app/{zlib.crc32(os.fsencode(paths.home().resolve())):08x}"


def is_same_user(end: socket.socket) -> bool:
    """An abstract socket has no permissions of its own."""
    _, user, _ = struct.unpack("iII", end.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
    return bool(user == os.getuid())


class LinkChannel:
    """Any call but `close` may raise `LinkError`, after which a new channel is needed."""

    def __init__(self) -> None:
        self._socket = new_socket()
        deadline = time.monotonic() + _START_TIME
        while (failed := self._socket.connect_ex(address())) and time.monotonic() < deadline:
            time.sleep(0.05)
        if failed or not is_same_user(self._socket):
            self.close()
            raise LinkError(_NO_NODE)

    def send(self, message: Message) -> None:
        try:
            self._socket.send(messages.encode(message))
        except OSError as error:
            raise LinkError(_NO_NODE) from error

    def receive(self, timeout: float) -> Message | None:
        if not select.select([self._socket], [], [], max(timeout, 0.0))[0]:
            return None
        try:
            data = self._socket.recv(messages.MAX_BYTES)
        except OSError:
            data = b""
        message = messages.decode(data) if data else messages.Fault(_NO_NODE)
        if isinstance(message, messages.Fault):
            raise LinkError(message.problem)
        return message

    def close(self) -> None:
        self._socket.close()
