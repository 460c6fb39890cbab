"""List, search, add, forget, export or import what Rocky has learned, whether or not he runs."""

from __future__ import annotations

import argparse
import json
import os
import signal
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from rocky_brain.memory.facts import Fact
from rocky_brain.memory.store import Memory
from rocky_brain.memory.text import MAX_QUOTE, cleaned
from rocky_common.errors import RockyError
from rocky_common.terminal import say
from rocky_common.whole_files import write_whole

# NumPy, the model and pydantic are imported by the commands that use them, to keep `list` quick.

_MAX_LINE = 4 * MAX_QUOTE  # bytes


def configure(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    made = {}
    for name, action in _COMMANDS.items():
        made[name] = commands.add_parser(name, help=action.__doc__, description=action.__doc__)
        made[name].set_defaults(action=action)
    for name in ("list", "search", "add"):
        made[name].add_argument("--json", action="store_true", help="print JSON")
    for name in ("search", "add"):
        made[name].add_argument("text", nargs="+", help="or - for one on each line of the input")
    made["search"].add_argument("--top", type=int, default=5, metavar="K", help="default: 5")
    made["forget"].add_argument("facts", nargs="+", metavar="ID", help="or a fact's exact text")
    for name in ("export", "import"):
        made[name].add_argument("zip", type=Path, metavar="ZIP")


def run(options: argparse.Namespace) -> None:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # `| head` is no error
    with Memory() as memory:
        options.action(memory, options)


def _list(memory: Memory, options: argparse.Namespace) -> None:
    """print every fact, oldest first"""
    _show(memory.facts.all(), options.json)


def _search(memory: Memory, options: argparse.Namespace) -> None:
    """print the facts that best answer a question"""
    from rocky_brain.memory import model
    from rocky_brain.memory.embedder import MiniLm
    from rocky_brain.memory.search import Search

    if options.top < 1:
        raise RockyError("--top must be at least 1")
    try:
        search = Search(memory, MiniLm(model.download()))
    except RockyError as error:
        say(f"{error}; searching by words alone")
        search = Search(memory)
    for lines in _inputs(options.text):
        search.catch_up()
        for _, line in lines:
            _show([hit.fact for hit in search.find(line, options.top)], options.json)


def _add(memory: Memory, options: argparse.Namespace) -> None:
    """store a fact as written, and print it once it is on disk"""
    for lines in _inputs(options.text):
        added, refusal = [], None
        with memory.database.change():
            for place, line in lines:
                try:
                    if place and not line.strip():
                        continue
                    text = cleaned(line, f"the fact{place}")
                except RockyError as error:
                    refusal = error
                    break
                added.append(memory.facts.add(text))
        _show(added, options.json)
        if refusal:
            raise refusal


def _forget(memory: Memory, options: argparse.Namespace) -> None:
    """erase facts for good, and whatever else would give them away"""
    if all(word.isdecimal() for word in options.facts):
        ids = {int(word) for word in options.facts}
    elif fact := memory.facts.saying(cleaned(" ".join(options.facts), "the fact")):
        ids = {fact.id}
    else:
        raise RockyError("no fact has that text: find its id with `./rocky memory search`")
    memory.forget_facts(ids)
    print(f"forgot {len(ids)} fact{'s' * (len(ids) != 1)}")


def _export(memory: Memory, options: argparse.Namespace) -> None:
    """write everything that he has learned to a zip"""
    from rocky_brain.memory import transfer

    target: Path = options.zip.absolute()
    if target.suffix.lower() != ".zip" and target.exists():
        raise RockyError(f"{target} exists and is not a .zip, so it is left alone")
    if not target.parent.is_dir():
        raise RockyError(f"there is no folder {target.parent}")
    write_whole(target, transfer.export(memory), private=True)
    print(f"exported to {target}")


def _import(memory: Memory, options: argparse.Namespace) -> None:
    """merge an export of Rocky's or of rocky_mini's"""
    from rocky_brain.memory import transfer

    with options.zip.open("rb") as file:
        print(transfer.merge(memory, file))


_COMMANDS = {
    action.__name__.removeprefix("_"): action
    for action in (_list, _search, _add, _forget, _export, _import)
}


def _inputs(words: list[str]) -> Iterator[list[tuple[str, str]]]:
    """Texts with their places, in batches of what has arrived, so that a file needs few commits."""
    if words != ["-"]:
        yield [("", " ".join(words))]
        return
    count, rest, ended = 0, b"", False
    while not ended:
        arrived = os.read(sys.stdin.fileno(), 65_536)
        *lines, rest = (rest + arrived).split(b"\n")
        ended = not arrived
        if ended and rest:
            lines.append(rest)
        if lines:
            yield [
                (f" on line {number}", line.decode("utf-8-sig", "surrogateescape").strip())
                for number, line in enumerate(lines, count + 1)
            ]
        count += len(lines)
        if len(rest) > _MAX_LINE:
            raise RockyError(f"line {count + 1} is longer than the limit of {_MAX_LINE:,} bytes")


def _show(facts: list[Fact], as_json: bool) -> None:
    if as_json:
        print(json.dumps([_record(fact) for fact in facts], ensure_ascii=False), flush=True)
    elif facts:
        rows = (
            f"{f.id:>6}  {'fuzzy' if f.fuzzy else f.confidence.label:10}  {f.text}" for f in facts
        )
        print("\n".join(rows), flush=True)


def _record(fact: Fact) -> dict[str, object]:
    created, updated = (
        datetime.fromtimestamp(at, UTC).isoformat() for at in (fact.created, fact.updated)
    )
    return vars(fact) | {
        "confidence": fact.confidence.label,
        "created": created,
        "updated": updated,
    }
