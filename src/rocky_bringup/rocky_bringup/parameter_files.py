"""Reads parameter files, and writes the one that lists every default."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

from rocky_common.data_files import read_yaml
from rocky_common.errors import RockyError, unknown
from rocky_common.parameters import Parameter, Value, parameters_of

_EVERY_NODE = "**"
_SECTION = "ros__parameters"


def merge(files: Sequence[Path], settings: Mapping[str, type]) -> dict[str, dict[str, Value]]:
    """Each node's parameters, later files winning.

    ROS ignores a parameter that no node declares, so a typing mistake is caught here instead.
    """
    merged: dict[str, dict[str, Value]] = {node: {} for node in settings}
    for file in files:
        content = read_yaml(file, dict[str, dict[str, dict[str, object]]], typed_scalars=True)
        try:
            for node, sections in content.items():
                for section, values in sections.items():
                    if section != _SECTION:
                        raise unknown("section", section, [_SECTION])
                    _apply(node.lstrip("/"), values, settings, merged)
        except RockyError as error:
            raise RockyError(f"{file}: {error}") from error
    return merged


def _apply(
    target: str,
    values: Mapping[str, object],
    settings: Mapping[str, type],
    merged: dict[str, dict[str, Value]],
) -> None:
    if target != _EVERY_NODE and target not in settings:
        raise unknown("node", target, settings)
    declared = {n: parameters_of(s) for n, s in settings.items() if target in (n, _EVERY_NODE)}
    for name, value in values.items():
        owners = [node for node in declared if name in declared[node]]
        if not owners:
            raise unknown("parameter", name, {n for each in declared.values() for n in each})
        for node in owners:
            if declared[node][name].from_launch:
                raise RockyError(f"{node}'s {name} is set by a launch argument")
            merged[node][name] = declared[node][name].checked(name, value)


def defaults(settings: Mapping[str, type]) -> str:
    """The text of config/rocky.yaml."""
    lines = [
        "# Every parameter at its default. Copy the ones to change into a file of your own, and",
        "# pass it as params_file:=FILE. `./rocky exec python -m rocky_bringup.graph` prints this",
        "# file from each node's settings.py.",
    ]
    for node, kind in settings.items():
        own = {name: each for name, each in parameters_of(kind).items() if not each.from_launch}
        if own:
            lines += ["", f"{node}:", f"  {_SECTION}:"]
        for name, each in own.items():
            lines += [*_comment(each), f"    {name}: {json.dumps(each.default)}"]
    return "\n".join(lines) + "\n"


def _comment(parameter: Parameter) -> list[str]:
    text = parameter.description
    if parameter.limits:
        text += f" ({parameter.limits[0]:g} to {parameter.limits[1]:g})"
    if parameter.choices:
        text += f" ({', '.join(parameter.choices)})"
    return textwrap.wrap(text, 100, initial_indent="    # ", subsequent_indent="    # ")
