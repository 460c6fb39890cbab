"""Skills from a server of the official SDK, reached by its URL on loopback."""

import asyncio
import socket
import threading
import time
from types import SimpleNamespace

import pytest
import uvicorn
from mcp import MCPError
from mcp.server import Server
from mcp.types import INVALID_PARAMS, CallToolResult, ListToolsResult, Tool

from rocky_common.health import Health
from rocky_skills.arguments import Argument
from rocky_skills.plugins import mcp_skills

TEXT = {"content": [{"type": "text", "text": "It is on."}]}


class Remote:
    """Its tools all give `answer`. It is Rocky's runner too, and the turn of whoever asks."""

    def __init__(self, folder):
        self.tools, self.answer, self.listings = [], TEXT, 0
        self.skills, self.calls, self.questions, self.problems = {}, [], [], []
        self._file, self._port, self._clients = folder / "mcp.yaml", 0, []

    def start(self):
        async def list_tools(*_):
            self.listings += 1
            return ListToolsResult(tools=self.tools)

        async def call_tool(_, call):
            self.calls.append(call.arguments)
            if isinstance(self.answer, Exception):
                raise self.answer
            return CallToolResult(**self.answer)

        app = Server("test", on_list_tools=list_tools, on_call_tool=call_tool).streamable_http_app()
        listener = socket.create_server(("127.0.0.1", self._port))
        self._port = listener.getsockname()[1]
        self._server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def offer(self, name="lamp", annotations=None, **schema):
        schema = {"type": "object"} | schema
        self.tools.append(Tool(name=name, annotations=annotations, input_schema=schema))

    def connect(self, tools="{}"):
        url = f"http://127.0.0.1:{self._port}/mcp"
        self._file.write_text(f"servers: {{home: {{url: '{url}', tools: {tools}}}}}")
        health = Health(lambda _, problem: self.problems.append(problem))
        self._clients = mcp_skills.add_mcp_skills(self, self._file, health)

    def close(self):
        for client in self._clients:
            client.close()
        self.stop()

    def run(self, **arguments):
        turn = SimpleNamespace(ask=self._refuse)
        return asyncio.run(asyncio.wait_for(self.skills["lamp"].run(turn, **arguments), 10))

    def add(self, skill, built_in):
        self.skills[skill.name] = skill

    def remove(self, name):
        del self.skills[name]

    async def _refuse(self, question, _):
        self.questions.append(question)


@pytest.fixture
def remote(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(mcp_skills, "_RETRY_AFTER", 0.05)
    (remote := Remote(tmp_path)).start()
    yield remote
    remote.close()


def until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_tool_runs_and_comes_back_after_its_server_has_been_away(remote):
    remote.offer(annotations={"destructive_hint": False})
    remote.connect()
    assert remote.run(room="hall") == "It is on."
    assert remote.calls == [{"room": "hall"}]
    remote.stop()
    with pytest.raises(MCPError):
        remote.run()
    until(lambda: remote.problems and not remote.skills)
    assert "the MCP server home failed" in remote.problems[0]
    remote.start()
    until(lambda: remote.skills)
    assert remote.run() == "It is on."


def test_a_refused_call_does_not_end_the_connection(remote):
    remote.offer(annotations={"read_only_hint": True})
    remote.connect()
    remote.answer = MCPError(INVALID_PARAMS, "no such room")
    for _ in range(3):
        with pytest.raises(MCPError, match="no such room"):
            remote.run()
    assert remote.listings == 1


@pytest.mark.parametrize(
    ("annotations", "named", "asks"),
    [
        (None, False, True),
        ({"title": "Lamp"}, False, True),
        (None, True, False),
        ({"destructive_hint": True}, True, True),
        ({"destructive_hint": True, "read_only_hint": True}, False, False),
    ],
)
def test_he_asks_first_unless_the_server_or_the_owner_vouches_for_a_tool(
    remote, annotations, named, asks
):
    remote.offer(annotations=annotations)
    remote.connect("{lamp: [Switch the lamp on.]}" if named else "{}")
    remote.run()
    assert (bool(remote.questions), bool(remote.calls)) == (asks, not asks)


def test_an_answer_may_be_structured_content_or_a_resource(remote):
    remote.offer(annotations={"read_only_hint": True})
    remote.connect()
    remote.answer = {"content": [], "structured_content": {"watts": 40}}
    assert remote.run() == "watts: 40"
    resource = {"uri": "lamp://hall", "text": "It is off."}
    remote.answer = {"content": [{"type": "resource", "resource": resource}]}
    assert remote.run() == "It is off."


def test_arguments_are_read_as_other_sdks_write_them_and_an_odd_tool_spoils_no_other(remote):
    properties = {
        "level": {"type": ["integer", "null"]},
        "room": {"allOf": [{"$ref": "#/definitions/Room"}], "description": "Which one"},
        "fade": {"oneOf": [{"type": "null"}, {"type": "boolean"}]},
        "anything": True,
        "endless": {"$ref": "#/definitions/Endless"},
    }
    definitions = {"Room": {"enum": ["hall", None]}, "Endless": {"$ref": "#/definitions/Endless"}}
    remote.offer("_")
    remote.offer(properties=properties, definitions=definitions, required=["level", "room"])
    remote.connect()
    assert remote.skills["lamp"].arguments == (
        Argument("level", int),
        Argument("room", str, "Which one", ("hall",)),
        Argument("fade", bool, required=False),
    )
    assert "_ is left out" in remote.problems[0]
