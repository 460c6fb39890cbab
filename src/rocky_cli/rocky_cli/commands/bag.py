"""Replay a recording as a regression test.

`check` sends a bag's inputs to a fresh graph with a temporary memory and a simulated body, prints
each way in which Rocky now behaves differently, and exits with 1 if there is one.
Make a bag with `./rocky sim record:=DIR`, or with `ros2 bag record --all-topics`.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from rocky_bags import recording, replay
from rocky_cli.commands.launching import parse_arguments
from rocky_common.errors import RockyError, unknown

_LIVE_ONLY = ("llm", "engine", "ollama_url", "vision_model")
#: Any other could put a real body, or the owner's network, into the replay.
_ALLOWED = ("stt", "piper_voice", *_LIVE_ONLY, "record")
_RETRIES = 2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(rest=[])  # argparse leaves launch arguments over if a flag precedes them
    actions = parser.add_subparsers(dest="action", required=True)
    check = actions.add_parser("check", help="replay a bag, and compare", description=__doc__)
    check.add_argument("folder", type=Path, metavar="DIR")
    check.add_argument(
        "arguments",
        nargs="*",
        metavar="name:=value",
        help=f"launch arguments for the replay: {', '.join(_ALLOWED)}",
    )
    check.add_argument(
        "--live",
        action="store_true",
        help="ask the real models instead of the bag; a change of wording is shown, and passes",
    )


def run(options: argparse.Namespace) -> None:
    arguments = parse_arguments(options.arguments + options.rest)
    for name in arguments.keys() - _ALLOWED:
        raise unknown("launch argument for a replay", name, _ALLOWED)
    for name in _LIVE_ONLY:
        if name in arguments and not options.live:
            raise RockyError(f"{name}:= needs --live")
    recorded = recording.load(options.folder, live=options.live)
    if recorded.cut_short:
        print(f"The bag ends in the middle of a turn: checking its first {recorded.end:.1f} s.")
    verdict = replay.check(recorded, arguments)
    for _ in range(0 if "record" in arguments else _RETRIES):
        if verdict.is_in_doubt:
            print(f"It differed, but the machine stalled for {verdict.stall:.1f} s: trying again.")
            verdict = replay.check(recorded, arguments)
    for difference in verdict.tolerated:
        print(f"(allowed for a live model) {difference}")
    for difference in verdict.differences:
        print(difference)
    for rule in verdict.broken_rules:
        print(f"broken rule: {rule}")
    if not verdict.passed:
        counts = (
            f"differences: {len(verdict.differences)}, broken rules: {len(verdict.broken_rules)}"
        )
        raise RockyError(f"{options.folder} failed ({counts})")
    print(
        f"{options.folder} passed (turns: {len(recorded.timeline.exchanges)}, {recorded.end:.0f} s)"
    )
