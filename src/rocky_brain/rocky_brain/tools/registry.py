"""Tools by name. Arguments are checked before a tool runs, and every call gets a result."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from rocky_brain.llm.language_model import ToolCall
from rocky_brain.memory.facts import Fact
from rocky_common.errors import RockyError, unknown


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")


A = TypeVar("A", bound=Arguments)


@dataclass(frozen=True)
class Result:
    text: str  # for the model
    ran: bool = True
    final: bool = False  # to be spoken as it is
    broken: bool = False  # it failed through no fault of the caller's


class RefusedError(RockyError):
    """The call made no sense, and nothing was done."""


@dataclass
class Use:
    """What the tools have done in one turn."""

    heard: str
    on_run: Callable[[str], None] = lambda _: None
    stored: list[Fact] = field(default_factory=list)
    results: dict[str, Result] = field(default_factory=dict)


@dataclass(frozen=True)
class Tool(Generic[A]):
    name: str
    description: str
    arguments: type[A]
    run: Callable[[A, Use], Awaitable[str]]
    #: Finds this tool's arguments in the teacher's words, if they ask for it. It then runs in place
    #: of the model, which may be too small to call it, and its result is spoken as it is.
    trigger: Callable[[str], Mapping[str, Any] | None] = lambda _: None
    #: Its result is spoken as it is, and ends the reply, also when the model called it.
    final: bool = False


class Registry:
    def __init__(self) -> None:
        self._tools: dict[str, Tool[Any]] = {}

    def __iter__(self) -> Iterator[Tool[Any]]:
        return iter(self._tools.values())

    def add(self, *tools: Tool[Any]) -> None:
        self._tools |= {tool.name: tool for tool in tools}

    def schemas(self) -> list[dict[str, Any]]:
        """In the form that a model is offered them."""
        described = (
            {"name": t.name, "description": t.description, "parameters": _schema(t.arguments)}
            for t in self._tools.values()
        )
        return [{"type": "function", "function": each} for each in described]

    def triggered_by(self, heard: str) -> ToolCall | None:
        for tool in self._tools.values():
            if (arguments := tool.trigger(heard)) is not None:
                return ToolCall(tool.name, arguments)
        return None

    async def call(self, call: ToolCall, use: Use) -> Result:
        """Run a tool, unless this turn has made the very same call already."""
        same = repr((call.name, sorted(call.arguments.items())))
        if same not in use.results:
            # Stands if the turn is cut off while the tool runs, so that it is not begun again.
            use.results[same] = Result("interrupted", ran=False)
            use.results[same] = await self._run(call, use)
            if use.results[same].ran:
                use.on_run(call.name)
        return use.results[same]

    async def _run(self, call: ToolCall, use: Use) -> Result:
        if not (tool := self._tools.get(call.name)):
            return Result(f"error: {unknown('tool', call.name, self._tools)}", ran=False)
        try:
            text = await tool.run(tool.arguments.model_validate(call.arguments), use)
            return Result(text, final=tool.final)
        except ValidationError as error:
            first = error.errors()[0]
            return Result(f"error: {first['loc'][0]}: {first['msg']}", ran=False)
        except RockyError as error:
            return Result(f"error: {error}", ran=False, broken=not isinstance(error, RefusedError))


def _schema(arguments: type[Arguments]) -> dict[str, Any]:
    whole = arguments.model_json_schema()
    return {key: whole[key] for key in ("type", "properties", "required") if key in whole}
