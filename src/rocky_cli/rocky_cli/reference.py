"""Prints docs/reference.md from the declarations in the code."""

from __future__ import annotations

import importlib
import json
import pkgutil
from collections.abc import Iterator

from rclpy.qos import DurabilityPolicy

from rocky_bringup import graph
from rocky_bringup.graph.description import Profile
from rocky_common import names
from rocky_common.parameters import parameters_of

_INTRODUCTION = """\
# Reference

`./rocky exec python -m rocky_cli.reference` prints this page from the code, and a test checks
it. Every field is described in [`rocky_interfaces`](../src/rocky_interfaces).

## Launch arguments

They are the same for `./rocky sim`, `./rocky robot` and `ros2 launch`.

| Argument | Meaning | Choices | In sim | On hardware |
|---|---|---|---|---|"""

_NODES = """
## Nodes and their parameters

Copy what you want to change from [`rocky.yaml`](../src/rocky_bringup/config/rocky.yaml) into a
file, and pass it as `params_file:=FILE`. Launch arguments decide those marked *by launch*. Those
marked *live* can be set while the node runs."""


def page() -> str:
    return "\n".join([_INTRODUCTION, *_arguments(), *_nodes(), *_endpoints()]) + "\n"


def _arguments() -> Iterator[str]:
    for each in graph.ARGUMENTS:
        cells = [each.description, ", ".join(each.choices), *map(each.default_for, Profile)]
        yield f"| `{each.name}` | {' | '.join(cells)} |"


def _nodes() -> Iterator[str]:
    yield _NODES
    for node, settings in graph.SETTINGS.items():
        package = settings.__module__.partition(".")[0]
        yield from ("", f"### `{node}`, in `{package}`", "")
        yield from ("| Parameter | Meaning | Default | Allowed | Set |", "|---|---|---|---|---|")
        for name, each in parameters_of(settings).items():
            allowed = (
                "{:g} to {:g}".format(*each.limits) if each.limits else ", ".join(each.choices)
            )
            when = ["by launch"] * each.from_launch + ["live"] * each.live
            cells = [each.description, f"`{json.dumps(each.default)}`", allowed, ", ".join(when)]
            yield f"| `{name}` | " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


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
    yield from (f"| `{names.absolute(name)}` | {rows[name]} |" for name in sorted(rows))


if __name__ == "__main__":
    print(page(), end="")
