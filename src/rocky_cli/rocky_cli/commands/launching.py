"""What `sim`, `robot` and `setup` share: launch arguments, written as for `ros2 launch`."""

from __future__ import annotations

import argparse
import textwrap

from rocky_bringup import graph
from rocky_bringup.graph.description import Graph, Profile
from rocky_common.errors import RockyError


def add_launch_arguments(parser: argparse.ArgumentParser, profile: Profile) -> None:
    parser.add_argument("arguments", nargs="*", metavar="name:=value")
    lines = ["launch arguments, with their defaults:"]
    for each in graph.ARGUMENTS:
        choices = f" ({', '.join(each.choices)})" if each.choices else ""
        lines.append(f"  {each.name}:={each.default_for(profile)}")
        lines.append(textwrap.indent(textwrap.fill(each.description + choices, 90), " " * 6))
    parser.epilog = "\n".join(lines)


def parse_arguments(words: list[str]) -> dict[str, str]:
    given = {}
    for word in words:
        name, separator, value = word.partition(":=")
        if not separator:
            raise RockyError(f"a launch argument is written name:=value, not {word!r}")
        given[name] = value
    return given


def prepare(profile: Profile, words: list[str]) -> Graph:
    """Install and download what these launch arguments need, and describe their graph."""
    return graph.prepare(graph.resolve(profile, parse_arguments(words)))
