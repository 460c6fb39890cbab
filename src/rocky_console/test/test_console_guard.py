"""Who may use the console. Every request here stays inside this process."""

import pytest
from fastapi import FastAPI, WebSocket
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st
from starlette.websockets import WebSocketDisconnect

from rocky_console.web.guard import MAX_BODY, Guard

OWN = "http://127.0.0.1:8042"
LAN = "https://192.0.2.7:8042"
FOREIGN = [
    {"Origin": "https://site.example"},
    {"Origin": "http://127.0.0.1:3000"},
    {"Origin": "null"},
    {"Host": "site.example:8042", "Origin": "http://site.example:8042"},
    {"Host": "127.0.0.1.site.example"},
    {"Host": "192.0.2.7:8042"},
    {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
    {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
]

app = FastAPI()


@app.api_route("/{path:path}", methods=["GET", "POST"])
def anything(path):
    return "served"


@app.websocket("/live")
async def live(socket: WebSocket):
    await socket.accept()
    await socket.send_text("served")


def browser(address=OWN, token=None):
    return TestClient(Guard(app, token), base_url=address)


def socket_opens(client, **headers):
    url = f"{str(client.base_url).replace('http', 'ws')}/live"
    try:
        with client.websocket_connect(url, headers=headers) as socket:
            return socket.receive_text() == "served"
    except WebSocketDisconnect:
        return False


@pytest.mark.parametrize("address", [OWN, "http://localhost:9000"])
def test_its_own_page_is_served(address):
    answer = browser(address).post("/api/x", headers={"Origin": address})
    assert answer.json() == "served"
    assert answer.headers["Cache-Control"] == "no-store"
    assert "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"]
    assert socket_opens(browser(address), Origin=address)


@pytest.mark.parametrize("headers", FOREIGN)
def test_a_foreign_page_is_refused_on_websockets_too(headers):
    assert browser().get("/", headers=headers).status_code == 403
    assert browser().post("/api/x", headers=headers).status_code == 403
    assert not socket_opens(browser(), **headers)


@given(st.from_regex(r"(localhost|127\.0\.0\.1)?[a-z.@/-]{1,8}(:80)?", fullmatch=True))
def test_no_other_name_passes_for_loopback(host):
    assert browser().get("/", headers={"Host": host}).status_code == 403


def test_a_link_from_another_site_opens_the_page_and_nothing_else():
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert browser().get("/", headers=link).status_code == 200
    assert browser().get("/api/memory/export", headers=link).status_code == 403


def test_the_local_network_needs_the_token_once():
    phone = browser(LAN, "right")
    for path in ("/", "/api/x", "/?token=wrong", "/?token=é"):
        assert phone.get(path).status_code == 403
    assert not socket_opens(phone)
    assert phone.get("/?token=right").url == f"{LAN}/"
    assert phone.get("/api/x").json() == "served"
    assert socket_opens(phone, Origin=LAN)
    assert not socket_opens(phone, Origin="https://site.example")
    assert phone.get("/", headers={"Host": "site.example"}).status_code == 403


def test_a_huge_request_is_refused_with_the_limit():
    answer = browser().post("/api/converse", content=b"x" * (MAX_BODY + 1))
    assert (answer.status_code, f"{MAX_BODY:,}" in answer.text) == (413, True)
    assert browser().post("/api/converse", content=iter([b"x"])).status_code == 411
