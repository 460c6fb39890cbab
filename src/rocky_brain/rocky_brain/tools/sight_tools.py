"""The tools that use his instrument. The vision node words each result, hedges included."""

from __future__ import annotations

import math
import time
from typing import Any

from geometry_msgs.msg import Vector3

from rocky_brain.tools import sight_requests
from rocky_brain.tools.registry import Registry, Tool
from rocky_common.awaiting import ActionCaller
from rocky_common.errors import RockyError
from rocky_common.names import body, sight
from rocky_common.node import RockyNode
from rocky_common.polling import Polled

_SEEING_FOR = 3.0  # s after the last picture
_AWAITS_NAME_FOR = 30.0  # s after he has asked what a thing is
_DIRECTIONS = {
    "ahead": (0.0, 0.0, 0.0),  # wherever he faces
    "left": (1.0, 1.7, 0.0),
    "right": (1.0, -1.7, 0.0),
    "up": (1.0, 0.0, 0.5),
    "down": (1.0, 0.0, -0.5),
    "behind": (-1.0, 0.2, 0.0),
}


class SightTools:
    def __init__(self, node: RockyNode) -> None:
        self._look_goal = ActionCaller(node, sight.LOOK)
        self._learn_goal = ActionCaller(node, sight.LEARN_OBJECT)
        self._name_goal = ActionCaller(node, sight.NAME_OBJECT)
        self._faces = Polled(node, body.FACES)  # published for every picture, with a face or not
        self._seen_at = self._asked_at = -math.inf

    def add_to(self, registry: Registry) -> None:
        registry.add(
            Tool("look_around", self._look, _look_asked),
            Tool("name_object", self._name, self._which),
            Tool("learn_object", self._learn, self._taught),
        )

    async def _look(self, side: str = "ahead", question: str = "") -> str:
        x, y, z = _DIRECTIONS[side]
        towards = Vector3(x=x, y=y, z=z)
        return _answer(await self._look_goal(question=question, direction=towards))

    async def _name(self) -> str:
        result = await self._name_goal()
        self._asked_at = -math.inf if result.name or result.error else time.monotonic()
        return _answer(result)

    async def _learn(self, name: str) -> str:
        self._asked_at = -math.inf
        return _answer(await self._learn_goal(name=name))

    def _which(self, heard: str) -> dict[str, str] | None:
        return {} if sight_requests.asks_for_a_name(heard, seeing=self._is_seeing()) else None

    def _taught(self, heard: str) -> dict[str, str] | None:
        asked = time.monotonic() - self._asked_at < _AWAITS_NAME_FOR
        name = sight_requests.name_to_learn(heard, seeing=self._is_seeing(), asked=asked)
        return {"name": name} if name else None

    def _is_seeing(self) -> bool:
        if taken := self._faces.take():
            self._seen_at = taken[1]["received_timestamp"] / 1e9  # DDS stamps by the wall clock
        return time.time() - self._seen_at < _SEEING_FOR


def _look_asked(heard: str) -> dict[str, str] | None:
    side = sight_requests.side_to_look(heard)
    return {"side": side} if side else None


def _answer(result: Any) -> str:
    if not result.answer:
        raise RockyError(result.error)
    return str(result.answer)
