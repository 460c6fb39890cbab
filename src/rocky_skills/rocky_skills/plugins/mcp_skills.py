"""The tools of the MCP servers that ROCKY_HOME/skills/mcp.yaml names. There is none by default."""

from __future__ import annotations

import asyncio
import json
import re
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, with_config

from rocky_common.data_files import STRICT, read_yaml
from rocky_common.errors import RockyError
from rocky_common.health import Health, Level
from rocky_skills.arguments import TYPES, Argument
from rocky_skills.plugins.isolation import as_data
from rocky_skills.request import agreed
from rocky_skills.runner import Runner
from rocky_skills.skills import Skill
from rocky_skills.turn import Turn

if TYPE_CHECKING:
    from mcp import Client

_CONNECTING = 20.0  # s
_RETRY_AFTER = 30.0  # s
_MOST_TOOLS = 200  # of one server
_DEEPEST = 5  # references and alternatives around one argument
_KINDS = {name: kind for kind, name in TYPES.items()}


@with_config(STRICT)
@dataclass(frozen=True)
class _Server:
    command: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict)
    url: str = ""
    #: Example requests by tool. If any are given, only these tools are taken.
    tools: dict[str, tuple[str, ...]] = field(default_factory=dict)


@with_config(STRICT)
@dataclass(frozen=True)
class _File:
    servers: dict[str, _Server] = field(default_factory=dict)
    version: Annotated[int, Field(ge=1, le=1)] = 1


def add_mcp_skills(runner: Runner, file: Path, health: Health) -> list[McpServer]:
    """Returns once each server has been tried."""
    try:
        named = read_yaml(file, _File).servers if file.exists() else {}
    except RockyError as error:
        health.problem("MCP", str(error), Level.WARN)
        return []
    servers = [McpServer(name, server, runner, health) for name, server in named.items()]
    for server in servers:
        server.tried.wait(_CONNECTING)
    return servers


class McpServer:
    """Stays connected, on a thread of its own, and connects again after a failure."""

    def __init__(self, name: str, server: _Server, runner: Runner, health: Health) -> None:
        self.tried = threading.Event()
        self._part, self._server = f"the MCP server {name}", server
        self._runner, self._health = runner, health
        self._loop = asyncio.new_event_loop()
        self._lost = asyncio.Event()
        self._task = self._loop.create_task(self._stay_connected())
        waiting = asyncio.wait([self._task])
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=[waiting])
        self._thread.daemon = True
        self._thread.start()

    def close(self) -> None:
        """Ends the server's process too."""
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(3.0)

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._serve()
            except Exception as error:  # noqa: BLE001 - it is another's program
                while isinstance(error, ExceptionGroup):
                    error = error.exceptions[0]
                cause = str(error) or type(error).__name__
                self._health.problem(self._part, f"{self._part} failed: {cause}", Level.WARN)
                self.tried.set()
                await asyncio.sleep(_RETRY_AFTER)

    async def _serve(self) -> None:
        from mcp import Client, StdioServerParameters  # slow to import

        server, added = self._server, []
        if bool(server.command) == bool(server.url):
            raise RockyError("give it either a command or a url")
        program, *arguments = server.command or ("",)
        process = StdioServerParameters(command=program, args=arguments, env=server.env)
        async with Client(server.url or process, read_timeout_seconds=_CONNECTING) as client:
            try:
                page = await client.list_tools()
                tools = list(page.tools)
                while page.next_cursor and page.tools and len(tools) < _MOST_TOOLS:
                    tools += (page := await client.list_tools(cursor=page.next_cursor)).tools
                left_out = [f"it has no {x}" for x in server.tools.keys() - {x.name for x in tools}]
                for tool in tools[:_MOST_TOOLS]:
                    try:
                        if tool.name in (server.tools or [tool.name]):
                            self._runner.add(skill := self._skill(client, tool), built_in=False)
                            added.append(skill.name)
                    except RockyError as error:
                        left_out.append(f"{tool.name[:80]} is left out: {error}")
                problem = left_out and f"{self._part}: {'; '.join(left_out[:5])}"
                self._health.set(self._part, problem or None, Level.WARN)
                self.tried.set()
                self._lost.clear()
                await self._lost.wait()
            finally:
                for name in added:
                    self._runner.remove(name)

    def _skill(self, client: Client, tool: Any) -> Skill:
        name = re.sub(r"[^a-z0-9]+", "_", re.sub("(?<=[a-z])(?=[A-Z])", "_", tool.name).lower())
        spoken = name.replace("_", " ").strip()
        about = re.split(r"(?<=\w)\.(?:\s|$)|\n\s*\n", (tool.description or "").strip())[0]
        does = as_data(about)[:200] or spoken
        does = does[:1].lower() + does[1:]
        asks_first = _is_destructive(tool.annotations, is_chosen=tool.name in self._server.tools)

        async def run(turn: Turn, /, **arguments: Any) -> str:
            if asks_first:
                given = "".join(f", {key} {value}" for key, value in arguments.items())
                if not await turn.ask(as_data(f"Shall I {spoken}{given}?"), agreed):
                    return "I leave it."
            calling = asyncio.run_coroutine_threadsafe(
                client.call_tool(tool.name, arguments), self._loop
            )
            try:
                result = await asyncio.wrap_future(calling)
            except Exception as error:
                if not self._is_refusal(error):  # a server that is restarted forgets what it holds
                    self._loop.call_soon_threadsafe(self._lost.set)
                raise
            text = _text_of(result)
            if result.is_error:
                raise RuntimeError(text)
            return as_data(_in_words(text)) or "Done."

        examples = self._server.tools.get(tool.name) or (f"{spoken.capitalize()}.",)
        return Skill(name.strip("_")[:40], run, does, examples, _arguments(tool.input_schema))

    def _is_refusal(self, error: Exception) -> bool:
        """The server's own answer. Over HTTP, any but one may also mean a lost session."""
        from mcp import MCPError
        from mcp.types import INVALID_PARAMS

        return type(error) is MCPError and (not self._server.url or error.code == INVALID_PARAMS)


def _is_destructive(hints: Any, *, is_chosen: bool) -> bool:
    """MCP takes a tool without hints to be so. Naming such a tool in the file vouches for it."""
    if hints and hints.read_only_hint:
        return False
    marked = hints and hints.destructive_hint
    return not is_chosen if marked is None else bool(marked)


def _arguments(schema: dict[str, Any]) -> tuple[Argument, ...]:
    """An optional one that cannot be spoken, such as a list, is left to its default."""
    found = []
    for name, field_ in schema.get("properties", {}).items():
        shape, required = _shape(field_, schema), name in schema.get("required", ())
        choices = tuple(x for x in shape.get("enum", ()) if isinstance(x, str))
        types = shape.get("type", "string" if choices else "")
        types = types if isinstance(types, list) else [types]
        if kind := next((_KINDS[x] for x in types if x in _KINDS), None):
            about = as_data(shape.get("description"))[:80]
            found.append(Argument(name, kind, about, choices, required))
        elif required:
            raise RockyError(f"its argument {name} is not text, a number or a flag")
    return tuple(found)


def _shape(part: object, schema: dict[str, Any], depth: int = 0) -> dict[str, Any]:
    """An argument's schema, with references followed, as its first alternative but null."""
    if not isinstance(part, dict) or depth > _DEEPEST:  # `true` is a schema too
        return {}
    inner = [*part.get("anyOf", ()), *part.get("oneOf", ()), *part.get("allOf", ())]
    if "$ref" in part:
        defined = schema.get("definitions", {}) | schema.get("$defs", {})
        inner = [defined.get(part["$ref"].rpartition("/")[2])]
    shapes = (_shape(each, schema, depth + 1) for each in inner)
    return next((x for x in shapes if x.get("type") != "null"), {}) | part


def _text_of(result: Any) -> str:
    """A tool may answer with text, with a text resource, or only with structured content."""
    parts = (part.resource if part.type == "resource" else part for part in result.content)
    text = " ".join(filter(None, (getattr(part, "text", "") for part in parts)))
    structured = result.structured_content
    return text or ("" if structured is None else json.dumps(structured))


def _in_words(text: str) -> str:
    """JSON is read out as its names and values."""

    def flat(value: object) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{key}: {flat(each)}" for key, each in value.items())
        return "; ".join(map(flat, value)) if isinstance(value, list) else str(value)

    try:
        return flat(json.loads(text))
    except (ValueError, RecursionError):
        return text
