"""Type with the running Rocky. Ctrl-C interrupts him, and Ctrl-D leaves."""

from __future__ import annotations

import argparse
import contextlib
import sys

from rocky_brain.turns.turn import refusal
from rocky_client.client import Client
from rocky_client.typed_turn import converse
from rocky_common.names import turn
from rocky_common.terminal import say


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no options."""


def run(options: argparse.Namespace) -> None:
    interactive = sys.stdin.isatty()
    if interactive:
        import readline  # noqa: F401 - gives input() line editing and history
    with Client() as client, contextlib.suppress(EOFError):
        client.collect(turn.TURN_STATE)  # fails now, not after the first line, if he is not running
        while True:
            if line := input("you> " if interactive else "").strip():
                _exchange(client, line, "rocky>" if interactive else "")


def _exchange(client: Client, line: str, label: str) -> None:
    error = refusal(line)
    if not error and label:
        print(label, end="", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            error = converse(
                client, line, lambda f: print(f" {f.clause}", end="", flush=True)
            ).error
        print()
    elif not error:
        result = converse(client, line)
        print(result.reply, flush=True)
        error = result.error
    if error:
        say(error)
