"""The WebSocket of each open page. The package's README lists what travels on it."""

from __future__ import annotations

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from rocky_common.node import RockyNode
from rocky_console.audience import Page, encode
from rocky_console.graph_state import GraphState
from rocky_console.relay import Relay
from rocky_console.settings import ConsoleSettings

MAX_MESSAGE = 400_000  # bytes; DDS would drop a much larger picture
_BACKLOG = 1000  # messages; a page that is further behind is dropped, and connects again
_SOUND, _PICTURE = b"S", b"P"  # the first byte of a binary message


def router(node: RockyNode, state: GraphState, settings: ConsoleSettings) -> APIRouter:
    routes = APIRouter()
    relay, audience = Relay(node, state, settings), state.audience

    def join(page: Page) -> None:
        hello = ("hello", {"audio": settings.plays_audio})
        for kind, content in (hello, *state.transcript.greeting()):
            page.send(encode(kind, content))
        audience.join(page)

    async def listen(socket: WebSocket, page: Page) -> None:
        while (message := await socket.receive())["type"] == "websocket.receive":
            match message.get("text"):
                case "seat":
                    node.call_soon(audience.seat, page)
                    relay.announce_microphone()
                case "draw" | "rest" as word:
                    node.call_soon(audience.set_drawing, page, word == "draw")
                case "dismiss":
                    node.call_soon(state.dismiss_incidents)
            data = message.get("bytes")
            if data and page is audience.seated:
                if data.startswith(_SOUND):
                    relay.hear(data[1:])
                elif data.startswith(_PICTURE):
                    relay.see(data[1:])

    @routes.websocket("/live")
    async def live(socket: WebSocket) -> None:
        await socket.accept()
        outbox: asyncio.Queue[str | bytes] = asyncio.Queue(_BACKLOG)

        def send(message: str | bytes) -> None:
            try:
                outbox.put_nowait(message)
            except asyncio.QueueFull:
                writer.cancel()

        loop = asyncio.get_running_loop()
        page = Page(lambda message: loop.call_soon_threadsafe(send, message))
        writer = asyncio.create_task(_write(socket, outbox))
        reader = asyncio.create_task(listen(socket, page))
        node.call_soon(join, page)
        try:
            await asyncio.wait([reader, writer], return_when=asyncio.FIRST_COMPLETED)
        finally:
            reader.cancel()
            writer.cancel()
            node.call_soon(audience.leave, page)

    return routes


async def _write(socket: WebSocket, outbox: asyncio.Queue[str | bytes]) -> None:
    with contextlib.suppress(WebSocketDisconnect):
        while message := await outbox.get():
            await (
                socket.send_text(message)
                if isinstance(message, str)
                else socket.send_bytes(message)
            )
