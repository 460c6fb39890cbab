"""Keeps the connection to the app, and passes messages between it and the nodes."""

from __future__ import annotations

import asyncio
import contextlib
import socket
import threading
import time
from collections.abc import Callable
from enum import IntEnum

from rocky_bridge.dialling import UnreachableError, connect, paired, take_leave
from rocky_common import link_channel, paired_robot
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError
from rocky_common.paired_robot import PairedRobot
from rocky_link import messages
from rocky_link.connection import Connection
from rocky_link.messages import Message

LONGEST_STOP = 8.0  # s; the body node needs the link until he has lain down
_RETRY_AFTER = 0.3  # s
#: Each answer goes to the node that last sent its kind of question.
_QUESTIONS: dict[type[Message], type[Message]] = {
    messages.Heard: messages.Speak,
    messages.Joints: messages.Drive,
    messages.Picture: messages.Look,
    messages.NoPicture: messages.Look,
    messages.Fault: messages.Look,
}


class State(IntEnum):
    """The values of LinkState.state."""

    UNPAIRED = 0
    SEARCHING = 1
    CONNECTED = 2


_STARTING = (State.SEARCHING, "")


class Relay:
    def __init__(self, app: DaemonAddress, report: Callable[[State, str], None]) -> None:
        """`report` is told each new state, with its problem."""
        self._app, self._report = app, report
        self._connection: Connection | None = None
        self._state = _STARTING
        self._speaking_until = 0.0
        self._askers: dict[type[Message], socket.socket] = {}

    async def run(self, stopping: threading.Event) -> None:
        loop = asyncio.get_running_loop()
        with link_channel.new_socket() as listener:
            connecting = asyncio.create_task(self._stay_connected())
            # Until the first try has ended, a node could be given neither an answer nor a reason.
            while self._state == _STARTING and not connecting.done():
                await asyncio.sleep(0.02)
            listener.bind(link_channel.address())
            listener.listen()
            loop.add_reader(listener, self._accept, listener)
            while not (stopping.is_set() or connecting.done()):
                await asyncio.wait([connecting], timeout=0.1)
            await self._take_leave()
            connecting.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await connecting

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._hold_connection(paired(self._app))  # `rocky pair` may change it
            except UnreachableError as error:
                self._change(State.SEARCHING, str(error))
            except RockyError as error:
                self._change(State.UNPAIRED, str(error))
                await asyncio.sleep(1.0)
            await asyncio.sleep(_RETRY_AFTER)

    async def _hold_connection(self, robot: PairedRobot) -> None:
        async with connect(self._app, robot) as connection:
            self._connection, connection.on_message = connection, self._pass_to_node
            self._change(State.CONNECTED, "")
            try:
                while not connection.ended and paired_robot.load() == robot:
                    connection.quic_connection.send_ping(0)  # in case no node has anything to say
                    connection.send(hurry=False)
                    await asyncio.sleep(_RETRY_AFTER)
            finally:
                self._connection = None
        raise UnreachableError(self._app.unreachable)

    async def _take_leave(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_STOP - 1):
                while self._connection and messages.Drive in self._askers:
                    await asyncio.sleep(0.05)
        if self._connection:
            await take_leave(self._connection)

    def _change(self, state: State, problem: str) -> None:
        if (state, problem) != self._state:
            self._state = (state, problem)
            self._report(state, problem)
        if problem:
            for node in self._askers.values():
                _send(node, messages.Fault(problem))

    def _accept(self, listener: socket.socket) -> None:
        node, _ = listener.accept()
        if not link_channel.is_same_user(node):
            node.close()
            return
        node.setblocking(False)
        asyncio.get_running_loop().add_reader(node, self._pass_to_app, node)

    def _pass_to_app(self, node: socket.socket) -> None:
        try:
            data = node.recv(messages.MAX_BYTES)
        except ConnectionError:
            data = b""
        if not data:
            self._askers = {kind: each for kind, each in self._askers.items() if each is not node}
            asyncio.get_running_loop().remove_reader(node)
            node.close()
            return
        message = messages.decode(data)
        self._askers[type(message)] = node
        if self._connection:
            # While he speaks, a target rides with the next frame of sound.
            if isinstance(message, messages.Speak) and message.frame:
                self._speaking_until = time.monotonic() + 2 * messages.FRAME_SECONDS
            rides = isinstance(message, messages.Drive) and time.monotonic() < self._speaking_until
            self._connection.send(message, hurry=not rides)
        else:
            _send(node, messages.Fault(self._state[1] or self._app.unreachable))

    def _pass_to_node(self, message: Message) -> None:
        if node := self._askers.get(_QUESTIONS.get(type(message), Message)):
            _send(node, message)


def _send(node: socket.socket, message: Message) -> None:
    with contextlib.suppress(OSError):  # a node that has frozen or died misses it
        node.send(messages.encode(message))
