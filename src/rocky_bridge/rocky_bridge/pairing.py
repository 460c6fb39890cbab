"""Pairs this PC with a robot, and unpairs it. Each call takes a few seconds at most."""

from __future__ import annotations

import asyncio
import contextlib

from rocky_bridge.dialling import (
    RefusedError,
    UnreachableError,
    ask,
    connect,
    dial,
    dial_paired,
    paired,
    take_leave,
)
from rocky_common import paired_robot
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.paired_robot import PairedRobot
from rocky_link import LinkError, code_exchange, messages


def say_code(app: DaemonAddress) -> None:
    async def request() -> None:
        async with dial(app) as connection:
            await ask(connection, messages.SayCode(), messages.Accepted)

    asyncio.run(request())


def pair(app: DaemonAddress, typed_code: str) -> None:
    try:
        robot = asyncio.run(_exchange(app, code_exchange.checked_code(typed_code)))
    except LinkError as error:
        raise RefusedError(str(error)) from error
    paired_robot.save(robot)


def check(app: DaemonAddress) -> None:
    """Raise unless the app accepts this PC. A Rocky who is connected has to connect again."""

    async def greet() -> None:
        async with connect(app, paired(app)) as connection:
            await take_leave(connection)

    asyncio.run(greet())


def unpair(app: DaemonAddress | None = None) -> bool:
    """Erase the key. False if the robot, at `app` or where it was paired, could not be told."""
    if (robot := paired_robot.load()) is None:
        raise RockyError("this PC is not paired with a robot", ErrorCode.NOT_FOUND)
    paired_robot.save(None)

    async def tell() -> bool:
        with contextlib.suppress(UnreachableError, RefusedError):
            async with dial_paired(app or robot.address, robot) as connection:
                with contextlib.suppress(RefusedError):  # it has forgotten this PC already
                    await ask(connection, messages.Unpair(robot.token), messages.Accepted)
                return True
        return False

    return asyncio.run(tell())


async def _exchange(app: DaemonAddress, code: str) -> PairedRobot:
    async with dial(app) as connection:
        own = code_exchange.Exchange(code_exchange.PC, code, connection.fingerprint)
        theirs = await ask(connection, messages.CodeExchange(own.opening), messages.CodeExchange)
        own.finish(theirs.spake2)
        proof = messages.CodeProof(own.proof(code_exchange.PC))
        answer = await ask(connection, proof, messages.Paired)
        if not own.is_proof(code_exchange.ROBOT, answer.proof):
            raise RefusedError(f"{app.host} does not know the code, so it is not your robot")
        return PairedRobot(app, connection.fingerprint, answer.token)
