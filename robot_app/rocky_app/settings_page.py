"""What the app's page in the vendor's dashboard can ask. Anyone on the network can open it."""

import asyncio
from collections.abc import Callable

from fastapi import Body, FastAPI, HTTPException

from rocky_app.pairing import RefusedError
from rocky_app.server import Server
from rocky_link import LinkError
from rocky_link.code_exchange import checked_code


def add_routes(page: FastAPI, server: Server) -> None:
    def on_servers_loop(action: Callable[[], None]) -> None:
        async def act() -> None:
            action()

        if server.loop is None:
            raise HTTPException(503, "the app is still starting")
        try:
            asyncio.run_coroutine_threadsafe(act(), server.loop).result()
        except (RefusedError, LinkError) as error:
            raise HTTPException(403, str(error)) from error

    @page.get("/state")
    def state() -> dict[str, bool]:
        return {"paired": server.pairing.is_paired, "connected": server.pc is not None}

    @page.post("/say-code")
    def say_code() -> None:
        on_servers_loop(server.say_code)

    @page.post("/unpair")
    def unpair(code: str = Body(embed=True, max_length=100)) -> None:
        on_servers_loop(lambda: server.unpair_by_code(checked_code(code)))
