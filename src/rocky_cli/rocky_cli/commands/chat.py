"""Type with the running Rocky. Ctrl-C interrupts him, and Ctrl-D leaves."""

from __future__ import annotations

import argparse
import contextlib
import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rocky_brain.turns.turn import refusal
from rocky_cli.commands.ask import add_turn_options
from rocky_cli.standard_input import read_lines
from rocky_client.client import Client
from rocky_client.typed_turn import converse
from rocky_common.errors import RockyError
from rocky_common.names import turn
from rocky_common.terminal import say
from rocky_console.ask_socket import TypedTurn


def configure(parser: argparse.ArgumentParser) -> None:
    add_turn_options(parser)


def run(options: argparse.Namespace) -> None:
    interactive = sys.stdin.isatty()
    blank = TypedTurn("", options.silent, options.speaker.strip())
    lines = _typed_lines() if interactive else (text for each in read_lines() for _, text in each)
    with Client() as client:
        client.collect(turn.TURN_STATE)  # fails now, not after the first line, if he is not running
        for line in filter(None, lines):
            try:
                typed = replace(blank, text=line)
            except RockyError as error:
                say(str(error))
                continue
            if problem := refusal(line) or (_stream if interactive else _print)(client, typed):
                say(problem)


def _typed_lines() -> Iterator[str]:
    import readline  # noqa: F401 - gives input() line editing and history

    while True:
        try:
            yield input("you> ").strip()
        except UnicodeDecodeError:
            say("the text is not valid UTF-8 text: check the terminal's encoding")
        except EOFError:
            return


def _stream(client: Client, typed: TypedTurn) -> str:
    """Print his reply a clause at a time, and return the error if there was one."""

    def show(feedback: Any) -> None:
        print(f" {feedback.clause}", end="", flush=True)

    error = ""
    print("rocky>", end="", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        error = converse(client, on_feedback=show, **vars(typed)).error
    print()
    return error


def _print(client: Client, typed: TypedTurn) -> str:
    result = converse(client, **vars(typed))
    print(result.reply, flush=True)
    return str(result.error)
