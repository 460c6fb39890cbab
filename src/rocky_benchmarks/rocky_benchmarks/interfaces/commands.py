"""The command line, from the start of `./rocky` to its exit."""

from __future__ import annotations

import statistics
import subprocess
import time
from pathlib import Path

from rocky_benchmarks.interfaces.load import TIMES, Load, Note, median_time
from rocky_client.client import Client
from rocky_common import extras
from rocky_common.live_turn import Phase
from rocky_common.names import turn
from rocky_common.stamps import read_seconds


def time_offline(load: Load, note: Note) -> None:
    """The first of them fills the memory."""

    def once(name: str, *more: object, text: str = "") -> None:
        note(f"rocky {name}", median_time(lambda _: _rocky(*name.split(), *more, text=text), 1))

    once("memory import", load.export())
    note("rocky memory search, embedding all", median_time(_search, 1))
    note("rocky memory search", median_time(_search))
    for name in ("--help", "memory list", "move list", "people list", "prompt"):
        note(f"rocky {name}", median_time(lambda _, name=name: _rocky(*name.split())))  # type: ignore[misc]
    once("memory add -", text="\n".join(f"Also, {each}" for each in load.facts(10 * load.scale)))
    once("memory forget", *range(1, 1 + load.scale))
    once("memory export", load.folder / "out.zip")
    once("move import", load.sdk_move())
    once("move forget", "swing")


def time_online(load: Load, client: Client, note: Note) -> None:
    """What `ask` and `chat` add: the time before the turn begins, and after it has ended."""
    states, records = client.collect(turn.TURN_STATE), client.collect(turn.TURN_RECORD)

    def added(command: str, *more: str) -> float:
        states.clear()
        records.clear()
        began = time.time()
        _rocky(command, *more, text=load.text())
        ended = time.time()
        first = next(state for state in states if state.phase == Phase.THINKING)
        last = client.wait(lambda: records, "the turn's record")[-1]
        return read_seconds(first.header.stamp) - began + ended - read_seconds(last.header.stamp)

    for command in (["ask", "-"], ["chat"]):
        spans = [added(*command) for _ in range(TIMES)]
        note(f"rocky {command[0]}, beyond the turn", statistics.median(spans))
    for name in ("move teach timed", "move play timed", "doctor"):
        note(f"rocky {name}", median_time(lambda _, name=name: _rocky(*name.split()), 1))  # type: ignore[misc]


def time_bag(bag: Path, note: Note) -> None:
    note("rocky bag check", median_time(lambda _: _rocky("bag", "check", bag), 1))


def _search(_: int) -> None:
    _rocky("memory", "search", "Who keeps bees?")


def _rocky(*arguments: object, text: str = "") -> None:
    launcher = (extras.checkout() or Path.cwd()) / "rocky"
    command = [str(each) for each in (launcher, *arguments)]
    subprocess.run(command, input=text, text=True, check=True, stdout=subprocess.DEVNULL)
