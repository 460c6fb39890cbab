"""Opens a connection to the robot app."""

from __future__ import annotations

import asyncio
import contextlib
import socket
import ssl
from collections.abc import AsyncIterator
from typing import TypeVar

from aioquic.quic.connection import QuicConnection
from aioquic.quic.packet import QuicErrorCode

from rocky_common import paired_robot
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.paired_robot import PairedRobot
from rocky_link.connection import SILENCE_LIMIT, Connection, configuration
from rocky_link.messages import Accepted, Goodbye, Hello, Message, Refused

M = TypeVar("M", bound=Message)

_NO_COMMON_PROTOCOL = QuicErrorCode.CRYPTO_ERROR + 120  # the TLS alert of that meaning
_PATIENCE = 2 * SILENCE_LIMIT  # s; a robot takes a while over a code


class UnreachableError(RockyError):
    code = ErrorCode.UNAVAILABLE


class RefusedError(RockyError):
    code = ErrorCode.INVALID_REQUEST


@contextlib.asynccontextmanager
async def dial(app: DaemonAddress) -> AsyncIterator[Connection]:
    """To whoever answers there. No authority signs a robot's certificate, so it is not checked."""
    loop = asyncio.get_running_loop()
    quic = QuicConnection(configuration=configuration(verify_mode=ssl.CERT_NONE))
    try:
        # A connected socket takes packets from that one address, and from nowhere else.
        transport, connection = await loop.create_datagram_endpoint(
            lambda: Connection(quic), remote_addr=(app.host, app.port), family=socket.AF_INET
        )
    except (OSError, UnicodeError) as error:
        raise UnreachableError(app.unreachable) from error
    with contextlib.closing(transport), contextlib.closing(connection):
        connection.connect(transport.get_extra_info("peername"))
        try:
            await connection.wait_connected()
        except ConnectionError as error:
            if connection.ended and connection.ended.error_code == _NO_COMMON_PROTOCOL:
                raise RefusedError(
                    "the robot app and Rocky differ in version: update both"
                ) from None
            raise UnreachableError(app.unreachable) from error
        yield connection


@contextlib.asynccontextmanager
async def dial_paired(app: DaemonAddress, robot: PairedRobot) -> AsyncIterator[Connection]:
    """Only to the holder of the certificate that was seen at pairing."""
    async with dial(app) as connection:
        if connection.fingerprint != robot.fingerprint:
            raise RefusedError(f"{app.host} is not the robot that was paired: run `./rocky pair`")
        yield connection


def paired(app: DaemonAddress) -> PairedRobot:
    if (robot := paired_robot.load()) is None:
        raise RefusedError(f"not paired yet: run `./rocky pair {app.host}`")
    return robot


@contextlib.asynccontextmanager
async def connect(app: DaemonAddress, robot: PairedRobot) -> AsyncIterator[Connection]:
    """As the robot's own PC."""
    async with dial_paired(app, robot) as connection:
        await ask(connection, Hello(robot.token), Accepted)
        yield connection


async def take_leave(connection: Connection) -> None:
    """Or else the robot would say that he cannot reach the PC."""
    connection.send(Goodbye())
    await asyncio.sleep(0.3)  # time enough to send it again if it is lost


async def ask(connection: Connection, question: Message, expected: type[M]) -> M:
    answers: asyncio.Queue[Message] = asyncio.Queue()
    connection.on_message = answers.put_nowait
    connection.send(question)
    try:
        answer = await asyncio.wait_for(answers.get(), _PATIENCE)
    except TimeoutError:
        raise UnreachableError("the robot app has stopped answering") from None
    if isinstance(answer, Refused):
        raise RefusedError(answer.why.explanation)
    if not isinstance(answer, expected):
        raise UnreachableError("what answers there is not the Rocky app")
    return answer
