"""Many turns, typed and spoken, nearly half of them cut short in one way or another."""

from __future__ import annotations

import random
import re
import time
from collections import Counter
from functools import partial
from pathlib import Path

from rocky_common.errors import RockyError
from rocky_common.live_turn import Phase
from rocky_common.names import turn
from rocky_system_tests.drills import nodes
from rocky_system_tests.drills.drill import Group, Verdict
from rocky_system_tests.drills.tester import NODES, PATIENCE, Tester

_WARM_UP = 0.1  # of the turns
_MOST_GROWTH = 0.05
_RULES = (
    {"when": "story", "say": "Long long story. [happy] " * 8, "token_seconds": 0.02},
    {"when": "break", "fail": "the scripted model was told to fail"},
    {"say": "[yes] Good."},
)
# How often each kind of turn is begun. Those that another turn cuts short make two.
_KINDS = {"typed": 30, "lesson": 12, "spoken": 8, "failing": 1}
_CUTS = {"cancelled": 15, "hushed": 10, "replaced": 15, "talked over": 9}


def group(turns: int) -> Group[Tester]:
    return Group(nodes.one_host, {"soak": partial(_soak, turns)})


def _soak(turns: int, tester: Tester, verdict: Verdict) -> None:
    chance, kinds, records = random.Random(0), _KINDS | _CUTS, tester.records
    warm: dict[str, int] = {}
    tester.script(*_RULES)
    while len(records) < turns:
        _take_turn(chance.choices(list(kinds), list(kinds.values()))[0], tester, chance)
        tester.movement.poses()
        tester.speaker.forget()
        if not warm and len(records) >= _WARM_UP * turns:
            warm = _resident(tester)
    growth = {node: size / warm[node] - 1 for node, size in _resident(tester).items()}
    ends = Counter("failed" if r.error else "cut" if r.interrupted else "whole" for r in records)
    verdict.notes.append(", ".join(f"{count} {end}" for end, count in sorted(ends.items())))
    verdict.notes.append(", ".join(f"{node} {share:+.1%}" for node, share in growth.items()))
    verdict.require(max(growth.values()) < _MOST_GROWTH, "a node's memory grew by 5% or more")
    verdict.require("restarting" not in tester.printed(), "a node died")
    errors = {record.error for record in records if record.error}
    verdict.faults += [f"a turn failed: {each}" for each in errors if "told to fail" not in each]
    tester.answer()


def _take_turn(kind: str, tester: Tester, chance: random.Random) -> None:
    client, states = tester.client, tester.states

    def converse(text: str) -> None:
        client.send(turn.CONVERSE, text=text).result(PATIENCE)

    def talk() -> None:
        before = len(tester.records)
        tester.speak()
        tester.wait(
            lambda: any("Rocky" in r.heard and not r.interrupted for r in tester.records[before:]),
            "the end of a spoken turn",
        )

    if kind == "spoken":
        talk()
    elif kind in _KINDS:
        lesson = f"My box {chance.randrange(10**6)} is blue."
        converse({"typed": "Hello.", "lesson": lesson, "failing": "Now break."}[kind])
    else:
        story = client.send(turn.CONVERSE, text="Tell a story.")
        time.sleep(chance.uniform(0, 0.4))  # so that the cut falls in any phase
        if kind == "cancelled":
            story.cancel()
        elif kind == "hushed":
            client.call(turn.HUSH)
        else:
            talk() if kind == "talked over" else converse("Hello.")
        story.result(PATIENCE)
    tester.wait(lambda: states[-1].phase == Phase.LISTENING, f"him to listen after {kind}")


def _resident(tester: Tester) -> dict[str, int]:
    sizes = {}
    for node in NODES:
        status = Path(f"/proc/{nodes.process_of(tester, node)}/status").read_text()
        if not (found := re.search(r"VmRSS:\s*(\d+)", status)):
            raise RockyError(f"{node} has died")
        sizes[node] = int(found[1])
    return sizes
