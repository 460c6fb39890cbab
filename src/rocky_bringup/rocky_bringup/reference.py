"""Prints docs/reference.md from the declarations in the code."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Iterator

from rclpy.qos import DurabilityPolicy

from rocky_bringup import graph
from rocky_bringup.graph.description import Profile
from rocky_common import names

_INTRODUCTION = """\
# Reference

`./rocky exec python -m rocky_bringup.reference` prints this page from the code. Every parameter is
described in [`rocky.yaml`](../src/rocky_bringup/config/rocky.yaml), and every field in
[`rocky_interfaces`](../src/rocky_interfaces).

## Launch arguments

They are the same for `./rocky sim`, `./rocky robot` and `ros2 launch`.

| Argument | Meaning | Choices | In sim | On hardware |
|---|---|---|---|---|"""


def page() -> str:
    return "\n".join([_INTRODUCTION, *_arguments(), *_endpoints()]) + "\n"


def _arguments() -> Iterator[str]:
    for each in graph.ARGUMENTS:
        cells = [each.description, ", ".join(each.choices), *map(each.default_for, Profile)]
        yield f"| `{each.name}` | {' | '.join(cells)} |"


def _endpoints() -> Iterator[str]:
    yield from (
        "",
        "## Topics, services and actions",
        "",
        "| Name | Kind | Type |",
        "|---|---|---|",
    )
    found = pkgutil.iter_modules(names.__path__, f"{names.__name__}.")
    modules = [names, *(importlib.import_module(each.name) for each in found)]
    rows: dict[str, str] = {}
    for each in (value for module in modules for value in vars(module).values()):
        if isinstance(each, names.Topic | names.Service | names.Action):
            kind = type(each).__name__.lower()
            if isinstance(each, names.Topic):
                latched = each.qos.durability is DurabilityPolicy.TRANSIENT_LOCAL
                kind = "latched topic" if latched else kind
            package = each.type.__module__.partition(".")[0]
            rows.setdefault(each.name, f"{kind} | `{package}/{each.type.__name__}`")
    yield from (f"| `{name}` | {rows[name]} |" for name in sorted(rows))


if __name__ == "__main__":
    print(page(), end="")
