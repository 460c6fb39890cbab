"""List, search, add, forget, export or import what Rocky has learned, whether or not he runs."""

from __future__ import annotations

import argparse
import io
import json
import signal
import sys
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from rocky_brain.memory.facts import Fact
from rocky_brain.memory.store import Memory
from rocky_brain.memory.text import cleaned
from rocky_cli.standard_input import read_lines
from rocky_common.errors import RockyError
from rocky_common.terminal import say
from rocky_common.whole_files import write_whole

# NumPy, ROS, the model and pydantic are imported only where they are used, to keep `list` quick.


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
    for name in ("list", "search"):
        made[name].add_argument("--all", action="store_true", help="superseded and expired too")
        made[name].add_argument(
            "--long", action="store_true", help="with each fact's source, and what it replaced"
        )
    made["add"].add_argument(
        "--as", dest="person", default="", metavar="NAME", help="whose; default: the teacher's"
    )
    made["add"].set_defaults(long=False)
    made["restore"].add_argument("fact", type=int, metavar="ID")
    made["search"].add_argument("--top", type=int, default=5, metavar="K", help="default: 5")
    made["forget"].add_argument("facts", nargs="+", metavar="ID", help="or a fact's exact text")
    for name in ("export", "import"):
        made[name].add_argument("zip", type=Path, metavar="ZIP")


def run(options: argparse.Namespace) -> None:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # `| head` is no error
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # an ASCII locale could not print every fact
    with Memory() as memory:
        options.action(memory, options)


def _list(memory: Memory, options: argparse.Namespace) -> None:
    """print every current fact, oldest first"""
    _show(memory, memory.facts.all(past=options.all), options)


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
            hits = search.find(line, options.top, options.all)
            _show(memory, [hit.fact for hit in hits], options)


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
                added.append(memory.facts.add(text, person=options.person))
        _show(memory, added, options)
        if refusal:
            raise refusal


def _forget(memory: Memory, options: argparse.Namespace) -> None:
    """erase facts for good, with their sources and what was derived from them"""
    if all(word.isdecimal() for word in options.facts):
        ids = {int(word) for word in options.facts}
    else:
        ids = {
            fact.id for fact in memory.facts.worded(cleaned(" ".join(options.facts), "the fact"))
        }
        if not ids:
            raise RockyError("no fact has that text: find its id with `./rocky memory search`")
        if len(ids) > 1:
            listed = ", ".join(map(str, sorted(ids)))
            raise RockyError(f"facts {listed} all have that text: give the ids to forget")
    memory.forget_facts(ids)
    print(f"forgot {len(ids)} fact{'s' * (len(ids) != 1)}")


def _restore(memory: Memory, options: argparse.Namespace) -> None:
    """make a superseded fact current again"""
    print(_row(*memory.with_names([memory.facts.restore(options.fact)])))


def _settle(memory: Memory, options: argparse.Namespace) -> None:
    """wait until the running Rocky has thought over all that he has heard"""
    if memory.unsettled():
        from rocky_cli.settling import wait_until_settled

        wait_until_settled(memory)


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
    for action in (_list, _search, _add, _forget, _restore, _settle, _export, _import)
}


def _inputs(words: list[str]) -> Iterator[list[tuple[str, str]]]:
    """Texts with their places, in batches, so that a file needs few commits."""
    if words != ["-"]:
        yield [("", " ".join(words))]
        return
    for lines in read_lines():
        yield [(f" on line {number}", line) for number, line in lines]


def _show(memory: Memory, facts: list[Fact], options: argparse.Namespace) -> None:
    facts = memory.with_names(facts)
    if options.json:
        print(json.dumps([_record(fact) for fact in facts], ensure_ascii=False), flush=True)
    elif facts:
        rows = (_row(fact) + (_history(memory, fact) if options.long else "") for fact in facts)
        print("\n".join(rows), flush=True)


def _history(memory: Memory, fact: Fact) -> str:
    lines = [f"said as: {fact.quote}"] if fact.quote else []
    lines += [f"edited from: {text}" for text in reversed(fact.earlier)]
    lines += [f"replaced {old.id}: {old.text}" for old in memory.facts.replaced_by([fact.id])]
    return "".join(f"\n{'':32}{line}" for line in lines)


def _row(fact: Fact) -> str:
    state = "fuzzy" if fact.fuzzy else fact.confidence.label
    if not fact.is_current(time.time()):
        state = "superseded" if fact.superseded else "expired"
    who = f"{fact.person}: " if fact.person else ""
    day = time.strftime("%Y-%m-%d", time.localtime(fact.said_at))
    return f"{fact.id:>6}  {state:10}  {day}  {who}{fact.text}"


def _record(fact: Fact) -> dict[str, object]:
    record: dict[str, object] = vars(fact) | {"confidence": fact.confidence.label}
    for name in ("created", "updated", "said_at", "superseded", "expires"):
        at = getattr(fact, name)
        record[name] = datetime.fromtimestamp(at, UTC).isoformat() if at else None
    return record | {"superseded_by": fact.superseded_by or None}
