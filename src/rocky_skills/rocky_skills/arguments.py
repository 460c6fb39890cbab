"""A skill's typed arguments, and finding their values in a person's words."""

from __future__ import annotations

import inspect
import math
import re
import types
import typing
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any, Literal

from rocky_common.errors import RockyError
from rocky_skills.language import durations, numbers
from rocky_skills.prompts import prompts
from rocky_skills.request import Request

#: In the order of rocky_interfaces/SkillArgument's constants, with JSON Schema's names.
TYPES: dict[type, str] = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    timedelta: "duration",
}
_LONGEST_TEXT = 300  # characters
_TOKENS_EACH = 30


@dataclass(frozen=True)
class Argument:
    name: str
    type: type = str
    description: str = ""
    choices: tuple[str, ...] = ()
    required: bool = True

    def accepts(self, value: object) -> bool:
        if self.type is float:
            return type(value) in (int, float) and math.isfinite(typing.cast(float, value))
        if isinstance(value, str) and not 0 < len(value) <= _LONGEST_TEXT:
            return False
        return type(value) is self.type and (not self.choices or value in self.choices)


def arguments_of(function: Callable[..., Any]) -> tuple[Argument, ...]:
    """From the parameters that follow the turn. `Annotated[int, "…"]` describes one."""
    found = []
    for each in list(inspect.signature(function, eval_str=True).parameters.values())[1:]:
        kind, description = str if each.annotation is each.empty else each.annotation, ""
        if typing.get_origin(kind) is Annotated:
            kind, description = typing.get_args(kind)[:2]
        if typing.get_origin(kind) in (typing.Union, types.UnionType):
            kind = next(x for x in typing.get_args(kind) if x is not types.NoneType)
        choices = typing.get_args(kind) if typing.get_origin(kind) is Literal else ()
        kind = type(choices[0]) if choices else kind
        if kind not in TYPES or (choices and kind is not str):
            known = "str, int, float, bool, timedelta or a Literal of strings"
            raise RockyError(f"the argument {each.name} must be a {known}")
        required = each.default is each.empty
        found.append(Argument(each.name, kind, str(description), choices, required))
    return tuple(found)


async def values_in(request: Request, wanted: Sequence[Argument]) -> dict[str, Any]:
    """Those that were said. The language model is asked only for what code cannot read."""
    values: dict[str, Any] = {}
    said, numeric = numbers.found_in(request.words), [x for x in wanted if x.type in (int, float)]
    for each in wanted:
        named = [x for x in each.choices if mentions(request.words, x)]
        if len(named) == 1:
            values[each.name] = named[0]
        elif each.type is timedelta:
            values[each.name] = durations.found_in(request.words)
        elif [each] == numeric and len(said) < 2:
            values[each.name] = said[0] if said else None
    if rest := [each for each in wanted if each.name not in values]:
        values |= await _filled_in(request, rest)
    return {x.name: values[x.name] for x in wanted if x.accepts(values.get(x.name))}


def mentions(words: str, name: str) -> bool:
    """Whether a name such as big_wave is among the words."""
    spaced = " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", words).casefold()))
    return f" {name.casefold().replace('_', ' ')} " in f" {spaced} "


async def _filled_in(request: Request, wanted: Sequence[Argument]) -> dict[str, Any]:
    # Each may be null, or the grammar would force the model to make a value up.
    fields = {
        x.name: {"enum": [*x.choices, None]} if x.choices else {"type": [TYPES[x.type], "null"]}
        for x in wanted
    }
    schema = {"type": "object", "properties": fields, "required": list(fields)}
    form = "; ".join(f"{x.name} ({x.description})" if x.description else x.name for x in wanted)
    case = f"Task: {request.does}\nForm: {form}\nSaid: {request.words}"
    tokens = _TOKENS_EACH * len(wanted)
    filled = await request.model.fill_in(prompts()["arguments"], case, schema, tokens)
    return {name: filled.get(name) for name in fields}
