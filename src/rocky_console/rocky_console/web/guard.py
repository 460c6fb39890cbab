"""Stands before every request and WebSocket, so that no other web page can use the console."""

from __future__ import annotations

import re
import secrets
import socket

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

MAX_BODY = 100_000  # bytes
_STREAMED = "/api/memory/import"  # never held whole here; the memory states its own limit
_COOKIE = "rocky_token"
_YEAR = 365 * 24 * 3600  # s
_HEADERS = {
    # With trusted types required, and none for HTML, the browser refuses to parse text as markup.
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types socket",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """With a `token`, the local network is served too, and every request must carry it."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token
        hosts = [r"localhost", r"127\.0\.0\.1"]
        if token:  # unlike a name, an IP address cannot be pointed here by a stranger
            hosts += [r"\d+\.\d+\.\d+\.\d+", rf"{re.escape(socket.gethostname())}(\.local)?"]
        # Any port, since a tunnel may have changed it.
        self._hosts = re.compile(rf"({'|'.join(hosts)})(:\d+)?", re.IGNORECASE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                private = scope["path"].startswith("/api/")
                headers.setdefault("Cache-Control", "no-store" if private else "no-cache")
            await send(message)

        answer: ASGIApp | None = self._own_answer(HTTPConnection(scope))
        if answer and scope["type"] == "websocket":
            answer = WebSocketClose()  # before the handshake, this is a 403
        await (answer or self._app)(scope, receive, send_with_headers)

    def _own_answer(self, request: HTTPConnection) -> Response | None:
        headers, path = request.headers, request.scope["path"]
        host = headers.get("host", "")
        if not self._hosts.fullmatch(host):
            return _refusal(403, "the console answers only at the address that Rocky printed")
        own_origin = f"{'https' if self._token else 'http'}://{host}"
        # Images and scripts are fetched with no Origin. A link from another site may open the page.
        follows_link = path == "/" and headers.get("sec-fetch-dest") == "document"
        foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if headers.get("origin", own_origin) != own_origin or (foreign and not follows_link):
            return _refusal(403, "the console answers only its own page")
        if self._token and self._is_token(request.query_params.get("token", "")):
            welcome = RedirectResponse("/", 303)  # takes the token out of the address bar
            welcome.set_cookie(_COOKIE, self._token, _YEAR, secure=True, httponly=True)
            return welcome
        if self._token and not self._is_token(request.cookies.get(_COOKIE, "")):
            return _refusal(403, "open the link that Rocky printed, with its token")
        if "transfer-encoding" in headers:
            return _refusal(411, "a request must state its Content-Length")
        if path != _STREAMED and int(headers.get("content-length", 0)) > MAX_BODY:
            return _refusal(413, f"a request may hold at most {MAX_BODY:,} bytes")
        return None

    def _is_token(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(), str(self._token).encode())


def _refusal(status: int, reason: str) -> Response:
    return JSONResponse({"error": reason}, status)
