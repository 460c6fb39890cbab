"""Tools by name. A person's request runs one; the language model never does."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from rocky_common.errors import RockyError


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Mapping[str, str]


@dataclass(frozen=True)
class Tool:
    name: str
    #: Takes the arguments by keyword. What it returns is spoken as it is, so that no model turns a
    #: hedge into a claim.
    run: Callable[..., Awaitable[str]]
    #: Finds this tool's arguments in the teacher's words, if they ask for it.
    trigger: Callable[[str], Mapping[str, str] | None]


class Registry:
    def __init__(self) -> None:
        self._tools: dict[str, Tool] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._tools

    def add(self, *tools: Tool) -> None:
        self._tools |= {tool.name: tool for tool in tools}

    def triggered_by(self, heard: str) -> ToolCall | None:
        for tool in self._tools.values():
            if (arguments := tool.trigger(heard)) is not None:
                return ToolCall(tool.name, arguments)
        return None

    async def call(self, call: ToolCall) -> str:
        """What he says of it, which is the cause if it failed."""
        try:
            return await self._tools[call.name].run(**call.arguments)
        except RockyError as error:
            return str(error)
