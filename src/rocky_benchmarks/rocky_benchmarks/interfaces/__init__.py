"""Time the commands, services, actions and pages on a small load, and on a year's memory.

docs/benchmarks.md says what each load is, and up to which moment each call is timed.
"""

from __future__ import annotations

import argparse
import sys

from rich.console import Console
from rich.table import Table

from rocky_common import extras


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("arguments", nargs="*", metavar="name:=value", help="launch arguments")


def run(options: argparse.Namespace) -> None:
    extras.install("dev")  # for the browser
    from rocky_benchmarks.interfaces import commands, pages, requests
    from rocky_benchmarks.interfaces.load import Load
    from rocky_bringup.running_graph import isolated, started
    from rocky_cli.commands.launching import parse_arguments
    from rocky_client.client import Client

    rows: dict[str, list[float]] = {}

    def note(name: str, seconds: float) -> None:
        rows.setdefault(name, []).append(seconds)
        print(f"{1000 * seconds:7.0f} ms  {name}", file=sys.stderr)

    arguments = parse_arguments(options.arguments)
    for scale, fact_count in ((1, 1000), (10, 50_000)):
        with isolated() as home:
            load = Load(scale, fact_count, home)
            commands.time_offline(load, note)
            with started(home, arguments), Client() as client:
                requests.time_services(load, client, note)
                requests.time_actions(load, client, note)
                commands.time_online(load, client, note)
                pages.time_pages(load, client, note)
            # Apart, since rendering the camera's pictures would slow everything else.
            seeing = {"camera": "mujoco", "record": str(home / "bag"), **arguments}
            with started(home, seeing), Client() as client:
                requests.time_sight(client, note)
            commands.time_bag(home / "bag", note)
    table = Table("ms", "small", "large")
    for name, times in rows.items():
        table.add_row(name, *(f"{1000 * seconds:,.0f}" for seconds in times))
    Console(width=100).print(table)
