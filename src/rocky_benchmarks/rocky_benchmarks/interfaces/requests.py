"""The services and actions, from a client that has already found them."""

from __future__ import annotations

import array
import itertools
import statistics
import time
from functools import partial
from typing import Any

from rocky_benchmarks.interfaces.load import TIMES, Load, Note, median_time
from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.names import Action, Service, body, memory, sight, sound, turn

_TURNS = {
    "a question to memory": ("Who keeps bees?", "Who lives in Oslo?", "Who plays the cello?"),
    "a request": ("Set a timer for an hour.", "What is 17 times 23?", "What time is it?"),
}


def time_services(load: Load, client: Client, note: Note) -> None:
    def call(service: Service, **request: Any) -> Any:
        answer = client.call(service, **request)
        if getattr(answer, "error", ""):
            raise RockyError(f"{service.name}: {answer.error}")
        return answer

    def timed(service: Service, detail: str = "", **fields: Any) -> None:
        """A field that is a function is given the number of the try."""

        def attempt(number: int) -> None:
            call(service, **{k: v(number) if callable(v) else v for k, v in fields.items()})

        note(service.name + detail, median_time(attempt))

    def export(_: int) -> None:
        piece, held = call(memory.EXPORT_MEMORY), 0
        while (held := held + len(piece.data)) < piece.size:
            piece = call(memory.EXPORT_MEMORY, transfer=piece.transfer, offset=held)

    text, page = load.text(90), 20 * load.scale
    for listing in (memory.LIST_FACTS, memory.LIST_QUESTIONS, memory.LIST_MOVES):
        timed(listing, limit=page)
    timed(memory.LIST_FACTS, ", searching", query=text)
    timed(memory.LIST_OBJECTS, limit=page, with_vectors=True)
    timed(memory.ADD_FACT, text=lambda number: f"{number}. {text}")
    timed(memory.EDIT_FACT, id=lambda number: 100 + number, text=lambda number: f"{text} {number}")
    timed(memory.CONFIRM_FACT, id=lambda number: 100 + number)
    timed(memory.FORGET_FACT, id=lambda number: 100 + number)
    views = load.views(2 * load.scale)
    timed(memory.TEACH_OBJECT, name="cup", model="none", views=len(views), vectors=_flat(views))
    timed(memory.SAVE_MOVE, name=lambda number: f"nod {number}", poses=_flat(load.poses()))
    for forgetting in (memory.FORGET_QUESTION, memory.FORGET_OBJECT, memory.FORGET_MOVE):
        timed(forgetting, id=lambda number: 1 + number)
    note(memory.EXPORT_MEMORY.name, median_time(export))
    timed(turn.HUSH)
    for switch in (sound.MUTE, body.STOP, memory.WATCH):
        timed(switch, data=lambda number: number == 1)


def time_actions(load: Load, client: Client, note: Note) -> None:
    playback = client.collect(sound.PLAYBACK)

    def until_heard(action: Action, text: str) -> float:
        client.wait(lambda: not (playback and playback[-1].speaking), "silence")
        playback.clear()
        began = time.perf_counter()
        goal = client.send(action, text=text)
        client.wait(lambda: any(report.speaking for report in playback), "his voice", 120)
        span = time.perf_counter() - began
        goal.cancel()
        goal.result()
        return span

    for action in (turn.SAY, turn.CONVERSE):
        spans = [until_heard(action, load.text()) for _ in range(TIMES)]
        note(f"{action.name}, to the first sound", statistics.median(spans))
    for name, texts in _TURNS.items():
        spans = [until_heard(turn.CONVERSE, text) for text in texts]
        note(f"{name}, to the first sound", statistics.median(spans))
    accepted = median_time(lambda _: client.send(body.EMOTE, name="nod_0").cancel())
    note(f"{body.EMOTE.name}, accepted and cancelled", accepted)


def time_sight(client: Client, note: Note) -> None:
    def done(action: Action, goal: dict[str, Any], _: int) -> None:
        if error := client.send(action, **goal).result().error:
            raise RockyError(f"{action.name}: {error}")

    goals = {sight.LOOK: {}, sight.LEARN_OBJECT: {"name": "mug"}, sight.NAME_OBJECT: {}}
    for action, goal in goals.items():
        note(action.name, median_time(partial(done, action, goal)))


def _flat(rows: list[list[float]]) -> array.array[float]:
    return array.array("f", itertools.chain(*rows))
