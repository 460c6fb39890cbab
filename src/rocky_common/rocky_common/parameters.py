"""A node's parameters as one frozen dataclass, which states each description, range and default."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from typing import Any, TypeVar

from rocky_common.errors import RockyError, unknown

Value = bool | int | float | str
V = TypeVar("V", bool, int, float, str)


@dataclass(frozen=True)
class Parameter:
    default: Value
    description: str
    limits: tuple[float, float] | None
    choices: tuple[str, ...]
    from_launch: bool
    live: bool

    def checked(self, name: str, value: object) -> Value:
        """`value` as this parameter's type, or an error that says what is wrong with it."""
        kind = type(self.default)
        if kind is float and type(value) is int:
            value = float(value)
        if not isinstance(value, Value) or type(value) is not kind:
            raise RockyError(f"{name} must be of type {kind.__name__}, not {value!r}")
        if self.limits and not self.limits[0] <= float(value) <= self.limits[1]:
            raise RockyError(f"{name} must be from {self.limits[0]} to {self.limits[1]}: {value}")
        if self.choices and value not in self.choices:
            raise unknown(name, str(value), self.choices)
        return value


def parameter(
    default: V,
    description: str,
    limits: tuple[float, float] | None = None,
    *,
    choices: tuple[str, ...] = (),
    from_launch: bool = False,
    live: bool = False,
) -> V:
    """A field of a settings dataclass.

    `from_launch` marks one that launch arguments decide, and `live` one that can be set while the
    node runs.
    """
    declared = Parameter(default, description, limits, choices, from_launch, live)
    return dataclasses.field(default=default, metadata={"parameter": declared})


def parameters_of(settings: type[Any]) -> dict[str, Parameter]:
    return {field.name: field.metadata["parameter"] for field in dataclasses.fields(settings)}
