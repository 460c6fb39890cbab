"""Puts the application together, and runs it."""

from __future__ import annotations

import asyncio
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from rocky_common.errors import RockyError
from rocky_common.meshes import mesh_file
from rocky_common.node import RockyNode
from rocky_console.choices import Choices
from rocky_console.graph_link import GraphLink, NoAnswerError
from rocky_console.graph_state import GraphState
from rocky_console.http_listener import HttpListener
from rocky_console.settings import ConsoleSettings
from rocky_console.web import (
    character_routes,
    live,
    memory_routes,
    pairing_routes,
    play_routes,
    safety_routes,
    settings_routes,
)
from rocky_console.web.guard import Guard

_PAGE = Path(__file__).parent.parent / "page"


def serve(
    node: RockyNode,
    state: GraphState,
    link: GraphLink,
    choices: Choices,
    http: HttpListener,
    settings: ConsoleSettings,
) -> None:
    app = _application(state, link, choices)
    app.include_router(live.router(node, state, settings))
    app.mount("/", StaticFiles(directory=_PAGE, html=True, follow_symlink=True))
    config = uvicorn.Config(
        Guard(app, http.token),
        ssl_certfile=http.certificate,
        ws_max_size=live.MAX_MESSAGE,
        ws_per_message_deflate=False,
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        access_log=False,  # a search's words, and the token, are in its URL
        log_level="error",
    )
    asyncio.run(uvicorn.Server(config).serve([http.listener]))


def _application(state: GraphState, link: GraphLink, choices: Choices) -> FastAPI:
    app = FastAPI(openapi_url=None)  # its documentation pages load scripts from elsewhere
    app.include_router(character_routes.router(link), prefix="/api/characters")
    app.include_router(pairing_routes.router(link), prefix="/api/pairing")
    app.include_router(memory_routes.router(link), prefix="/api/memory")
    app.include_router(play_routes.router(link), prefix="/api")
    app.include_router(safety_routes.router(link), prefix="/api/safety")
    app.include_router(settings_routes.router(choices), prefix="/api/settings")

    @app.get("/meshes/{name}")
    def mesh(name: str) -> FileResponse:
        if name not in state.meshes:
            raise RockyError("the robot's description has no such mesh")
        return FileResponse(mesh_file(name), headers={"Cache-Control": "max-age=86400"})

    @app.exception_handler(RockyError)
    def refused(_: Request, error: RockyError) -> JSONResponse:
        return JSONResponse({"error": str(error)}, 503 if isinstance(error, NoAnswerError) else 400)

    @app.exception_handler(RequestValidationError)
    def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        unsendable = first["type"] in ("string_pattern_mismatch", "string_unicode")
        cause = "holds a character that he cannot keep" if unsendable else "is missing or malformed"
        return JSONResponse({"error": f"the {first['loc'][-1]} {cause}"}, 400)

    return app
