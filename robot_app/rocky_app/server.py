"""Accepts connections. Only the paired PC's messages get any further than this."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from aioquic.asyncio.server import QuicServer, serve

from rocky_app.pairing import Pairing, RefusedError
from rocky_link import LinkError, code_exchange, messages
from rocky_link.connection import Connection, configuration
from rocky_link.messages import Message, Refusal

_STRANGERS_TIME = 5.0  # s for which a connection that is not the PC's stays open
_log = logging.getLogger(__name__)


class Server:
    """Use it only on its event loop."""

    def __init__(
        self,
        pairing: Pairing,
        on_message: Callable[[Message], None],
        say_code: Callable[[str], None],
    ) -> None:
        self.pairing = pairing
        self.loop: asyncio.AbstractEventLoop | None = None
        self._on_message, self._say_code = on_message, say_code
        self._pc: Connection | None = None

    @property
    def pc(self) -> Connection | None:
        return self._pc if self._pc and not self._pc.ended else None

    async def listen(self, host: str, port: int) -> QuicServer:
        self.loop = asyncio.get_running_loop()
        identity = {"certificate": self.pairing.certificate, "private_key": self.pairing.key}
        settings = configuration(is_client=False, **identity)
        return await serve(host, port, configuration=settings, create_protocol=self._accept)

    def say_code(self) -> None:
        self._say_code(self.pairing.code_to_say())

    def unpair_by_code(self, code: str) -> None:
        self.pairing.code_to_check()
        self.pairing.use_code(code)
        self._unpair()

    def _accept(self, *arguments: Any, **options: Any) -> Connection:
        connection = Connection(*arguments, **options)
        connection.max_bytes = 1000
        self._expect(connection, self._open)

        def close_stranger() -> None:
            if connection is not self._pc:
                connection.close()

        asyncio.get_running_loop().call_later(_STRANGERS_TIME, close_stranger)
        return connection

    def _expect(self, peer: Connection, step: Callable[[Connection, Message], Message]) -> None:
        """Have `step` answer the next message. Later ones are ignored, unless it expects them."""

        def answer(message: Message) -> None:
            peer.on_message = lambda _: None
            try:
                peer.send(step(peer, message))
            except RefusedError as refusal:
                peer.send(messages.Refused(refusal.why))

        peer.on_message = answer

    def _open(self, peer: Connection, message: Message) -> Message:
        match message:
            case messages.Hello(token):
                self.pairing.admit(token)
                self._drop_pc()  # it may have come back before its last connection timed out
                self._pc, peer.on_message = peer, self._on_message
            case messages.Unpair(token):
                self.pairing.admit(token)
                self._unpair()
            case messages.SayCode():
                self.say_code()
            case messages.CodeExchange(opening):
                code = self.pairing.code_to_check()
                own = code_exchange.Exchange(code_exchange.ROBOT, code, self.pairing.fingerprint)
                own.finish(opening)
                self._expect(peer, partial(self._pair, code, own))
                return messages.CodeExchange(own.opening)
            case _:
                raise LinkError("no connection opens with that message")
        return messages.Accepted()

    def _pair(self, code: str, own: code_exchange.Exchange, _: Connection, got: Message) -> Message:
        if not (isinstance(got, messages.CodeProof) and own.is_proof(code_exchange.PC, got.proof)):
            raise RefusedError(Refusal.WRONG_CODE)
        self.pairing.use_code(code)
        token = self.pairing.pair()
        self._drop_pc()
        _log.info("paired with a PC")
        return messages.Paired(own.proof(code_exchange.ROBOT), token)

    def _unpair(self) -> None:
        self.pairing.unpair()
        self._drop_pc()
        _log.info("unpaired")

    def _drop_pc(self) -> None:
        if dropped := self._pc:
            self._pc, dropped.on_message = None, lambda _: None
            dropped.close()
