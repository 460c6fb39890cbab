"""Skills: whether requests run the right one, whether chat runs any, and how soon he acts.

requests  matches model-written requests, in one process, and runs nothing
chat      does the same with the messages of REALTALK chats
many      times the matching of ordinary talk, with and without 50 more skills
acting    times spoken commands through the whole graph, from the end of speech to motion
"""

from __future__ import annotations

import argparse
import asyncio
import itertools
import json
import os
import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from unittest.mock import Mock

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the graph; NumPy reads it on import

from rocky_benchmarks.latency import clips
from rocky_benchmarks.mind.silent_rocky import share
from rocky_brain.character.persona import load_persona
from rocky_brain.llm.engines import open_model
from rocky_brain.memory import model as embedding_model
from rocky_brain.memory.embedder import MiniLm
from rocky_brain.memory.store import Memory
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.mind import Mind
from rocky_brain.settings import ConversationSettings
from rocky_brain.skills.lessons import Lessons
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_client.microphone import Microphone
from rocky_common.data_files import read_yaml
from rocky_common.health import Health
from rocky_common.names import body, turn
from rocky_common.stamps import read_seconds
from rocky_models.language_models import language_model
from rocky_motion.motion.emotes import SHIPPED, read_emotes
from rocky_skills import skill
from rocky_skills.builtin.catalogue import add_built_in
from rocky_skills.matcher import CANNOT, Call
from rocky_skills.runner import Runner
from rocky_skills.store import RING

_DATA = Path(__file__).with_name("data")
_NOW = datetime(2027, 1, 4, 10)  # as the files of requests take it to be
#: The files name skills in their author's terms.
_NAMES = {
    "gesture": "do_move",
    "repeat": "say_again",
    "time": "tell_time",
    "date": "tell_date",
    "timer": "set_timer",
    "reminder": "set_reminder",
    "arithmetic": "calculate",
    "convert_units": "calculate",
    "base_six": "calculate",
    "look": "look_around name_object",
    "forget": "forget_fact",
    "what_can_you_do": "list_skills",
}
_GESTURES = {"nod": "yes", "shake": "no"}
_REPEATS = {"none": "", "daily": "DAILY", "weekly": "WEEKLY", "weekdays": "MO,TU,WE,TH,FR"}
_COMMANDS = ("Look left.", "Look right.", "Turn your head to the left.", "Face right, please.")


@dataclass(frozen=True)
class Case:
    say: str
    skill: str
    arguments: dict[str, str]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("part", choices=("requests", "chat", "many", "acting"))
    parser.add_argument("files", nargs="*", type=Path, help="other requests, or the chats")
    parser.add_argument("--llm", default="", help="as llm:= does; by default the catalogue's best")
    parser.add_argument("--threads", type=int, default=0, help="for the language model")
    parser.add_argument("--show", action="store_true", help="print each line that went wrong")


def run(options: argparse.Namespace) -> None:
    if options.part == "acting":
        return _acting(options.llm)
    chosen = language_model("embedded", options.llm, "", sees="")
    settings = ConversationSettings(chosen.model, threads=options.threads)
    with tempfile.TemporaryDirectory() as home, Memory(Path(home), _NOW.timestamp) as memory:
        services = BrainServices(
            load_persona(), memory, MiniLm(embedding_model.download()), settings
        )
        runner = Mind(
            open_model(settings, 2048), services, settings, Health(lambda *_: None)
        ).skills
        robot = Mock(moves=list(read_emotes(SHIPPED)[0]))  # it is only asked what it could do
        add_built_in(runner, robot, robot, robot, random.Random(0))
        # So that moving a reminder is among the skills that may be matched.
        runner.store.add_wake(RING, {"text": "", "repeats": "", "by": ""}, "", timedelta(1))
        runner.add(*Lessons(robot, memory.moves, runner).skills)

        async def match(heard: str) -> Call | None:
            return await runner.call_for(services.persona.unaddressed(heard), "", heard)

        part = {"requests": _requests, "chat": _chat, "many": _many}[options.part]
        return asyncio.run(part(runner, match, options))


_Match = Callable[[str], Awaitable[Call | None]]


async def _requests(_: Runner, match: _Match, options: argparse.Namespace) -> None:
    files = options.files or [_DATA / "skill_requests.yaml"]
    results: dict[str, list[bool]] = {}
    for case in (case for file in files for case in read_yaml(file, list[Case])):
        call = await match(case.say)
        results.setdefault(case.skill, []).append(is_right := _is_right(case, call))
        if options.show and not is_right:
            print(f"  {case.say!r}: {call and (call.skill.name, call.arguments)}", flush=True)
    print(", ".join(f"{name} {sum(each)}/{len(each)}" for name, each in results.items()))
    asked = [x for name, each in results.items() if name not in ("none", CANNOT) for x in each]
    print(f"right skill and arguments: {share(asked)}")
    for name, outcome in ((CANNOT, "errands that he refused"), ("none", "talk that ran nothing")):
        if name in results:
            print(f"{outcome}: {share(results[name])}")


def _is_right(case: Case, call: Call | None) -> bool:
    name, given = (call.skill.name, call.arguments) if call else ("none", {})
    if case.skill == "game":
        return name == case.arguments["name"]
    if name not in _NAMES.get(case.skill, case.skill).split():
        return False
    return all(_agrees(key, wanted, dict(given)) for key, wanted in case.arguments.items())


def _agrees(key: str, wanted: str, given: dict[str, Any]) -> bool:
    when = given.get("when")
    match key:
        case "follow":
            return bool(given["change"] == {"true": "on", "false": "off"}[wanted])
        case "seconds":
            return bool(given["length"] == timedelta(seconds=float(wanted)))
        case "about":  # a request to cancel is matched to a reminder only when it runs
            return wanted.lower() in given.get("text", given.get("words", "")).lower()
        case "when":
            due = when and (_NOW + when.due if isinstance(when.due, timedelta) else when.due)
            return bool(due == datetime.fromisoformat(wanted))
        case "repeat":
            rule = when.rule if when else ""
            return _REPEATS[wanted] in rule and bool(rule) == (wanted != "none")
        case "result":
            return given[key] is not None and abs(float(given[key]) - float(wanted)) < 0.011
    return str(given.get(key)).lower() == _GESTURES.get(wanted, wanted).lower()


async def _chat(_: Runner, match: _Match, options: argparse.Namespace) -> None:
    ran: list[str] = []
    for file in options.files:
        sessions = json.loads(file.read_bytes())
        for message in (each for n in range(1, 100) for each in sessions.get(f"session_{n}", [])):
            if text := message["clean_text"].strip():
                ran.append(call.skill.name if (call := await match(text)) else "")
                if options.show and call:
                    print(f"  {text[-200:]!r}: {ran[-1]}", flush=True)
    print(f"{sum(map(bool, ran))} of {len(ran)} ran a skill: {dict(Counter(filter(None, ran)))}")


async def _many(runner: Runner, match: _Match, _: argparse.Namespace) -> None:
    cases = read_yaml(_DATA / "skill_requests_tuning.yaml", list[Case])
    things = "lamp fan kettle heater radio blind sprinkler oven printer garage".split()
    verbs = "switch on", "switch off", "check", "clean", "test"
    for more in ((), itertools.product(verbs, things)):
        for n, task in enumerate(f"{verb} the {thing}" for verb, thing in more):
            examples = [f"{task.capitalize()}.", f"Can you {task}?", f"Please {task} for me."]
            runner.add(skill(task, examples, name=f"extra_{n}")(lambda _: ""), built_in=False)
        times = []
        for case in (each for each in cases if each.skill == "none"):
            began = time.perf_counter()
            await match(case.say)
            times.append(1000 * (time.perf_counter() - began))
        middle, mean = statistics.median(times), statistics.mean(times)
        print(f"{len(runner.skills)} skills: median {middle:.1f} ms a turn, mean {mean:.1f} ms")


def _acting(llm: str) -> None:
    said = [clips.read_aloud(text, voice) for voice in clips.VOICES[:3] for text in _COMMANDS]
    with running_graph(None, llm=llm), Client() as client, Microphone(client) as microphone:
        commands, records = client.collect(body.JOINT_COMMANDS), client.collect(turn.TURN_RECORD)
        delays = []
        for clip in said:
            records.clear()
            commands.clear()
            (sound := microphone.play(clip.samples)).done.wait()
            client.wait(lambda: records, "his answer")
            time.sleep(1.5)
            ended = sound.began + clip.voiced[1]
            after = [each for each in commands[:] if read_seconds(each.header.stamp) > ended]
            moved = (x for x in after if abs(x.body_yaw - after[0].body_yaw) > 1e-4)
            first = next(moved, None) if "turn_head" in records[0].tools else None
            delays.append(read_seconds(first.header.stamp) - ended if first else float("inf"))
            print(
                f"  {delays[-1]:.2f} s  {records[0].heard!r} {list(records[0].tools)}", flush=True
            )
    print(
        f"{sum(delay < 0.7 for delay in delays)} of {len(delays)} within 0.7 s; "
        f"median {statistics.median(delays):.2f} s, worst {max(delays):.2f} s"
    )
