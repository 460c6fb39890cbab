"""Looking, and taught objects. The vision node words each result, hedges included."""

from __future__ import annotations

import time
from collections.abc import Mapping
from typing import Any

from geometry_msgs.msg import Vector3

from rocky_common.awaiting import ActionCaller, ServiceCaller
from rocky_common.names import body, memory, sight
from rocky_common.node import RockyNode
from rocky_common.polling import Polled
from rocky_skills import Request, RockyError, Skill, Turn, skill
from rocky_skills.arguments import Argument, mentions, values_in
from rocky_skills.builtin.body import DIRECTIONS, side_in
from rocky_skills.language import names

TOPIC = "Sight"
_SEEING_FOR = 3.0  # s after the last picture
_LONGEST = 300.0  # s; the vision node has time limits of its own
_THING = Argument("thing", description="the name of the object that is shown")


class Sight:
    def __init__(self, node: RockyNode) -> None:
        self.look = ActionCaller(node, sight.LOOK)
        self.learn = ActionCaller(node, sight.LEARN_OBJECT)
        self.name = ActionCaller(node, sight.NAME_OBJECT)
        self.describe_motion = ServiceCaller(node, sight.DESCRIBE_MOTION)
        self._faces = Polled(node, body.FACES)  # published for every picture, with a face or not
        self._seen_at = 0.0
        self.taught_moves: set[str] = set()
        node.subscribe(memory.MOVES, self._on_moves)

    def _on_moves(self, taught: Any) -> None:
        self.taught_moves = {each.name for each in taught.moves}

    def is_seeing(self) -> bool:
        if taken := self._faces.take():
            self._seen_at = taken[1]["received_timestamp"] / 1e9  # DDS stamps by the wall clock
        return time.time() - self._seen_at < _SEEING_FOR


async def _where_and_what(request: Request) -> Mapping[str, Any]:
    side = side_in(request.words) if request.variant == "side" else ""
    is_question = request.words.endswith("?") and not request.variant
    return {"side": side, "question": request.words[-500:] if is_question else ""}


async def _its_name(request: Request) -> str | None:
    return names.given_in(request.words)


def sight_skills(eyes: Sight) -> list[Skill]:
    @skill(
        "look at something with its camera",
        ["What do you see?", "Look at my drawing!", "What's on your left?"],
        topic=TOPIC,
        read=_where_and_what,
        seconds=_LONGEST,
        teaches=True,
    )
    async def look_around(turn: Turn, side: str, question: str) -> str:
        x, y, z = DIRECTIONS.get(side, (0.0, 0.0, 0.0))  # zero is wherever he faces
        return _answer(await eyes.look(question=question, direction=Vector3(x=x, y=y, z=z)))

    async def if_shown(request: Request) -> Mapping[str, Any] | None:
        """With no pictures, "What is that?" is likelier to be about something that was said."""
        return {} if eyes.is_seeing() or not mentions(request.words, "that") else None

    @skill(
        "name the object that is held up to it",
        ["What is this?"],
        topic=TOPIC,
        read=if_shown,
        seconds=_LONGEST,
    )
    async def name_object(turn: Turn) -> str:
        result = await eyes.name()
        if result.name or result.error:
            return _answer(result)
        name = await turn.ask(_answer(result), _its_name, seconds=30.0)
        return _answer(await eyes.learn(name=name))

    async def shown(request: Request) -> Mapping[str, Any] | None:
        """With no pictures, "This is my mug" is only talk."""
        if not (request.variant == "asked" or eyes.is_seeing()):
            return None
        name = names.given_in(request.words)
        if not name and request.variant == "asked" and await request.confirmed():
            name = (await values_in(request, [_THING])).get("thing")
        return {"name": name} if name else None

    @skill(
        "learn the name of an object that is being shown to it",
        ["This is my mug.", "Learn this: spanner."],
        topic=TOPIC,
        read=shown,
        seconds=_LONGEST,
    )
    async def learn_object(turn: Turn, name: str) -> str:
        return _answer(await eyes.learn(name=name))

    return [look_around, name_object, learn_object]


def _answer(result: Any) -> str:
    if not result.answer:
        raise RockyError(result.error)
    return str(result.answer)
