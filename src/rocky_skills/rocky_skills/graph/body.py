"""His body and his controls, through the nodes that own them."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Sequence
from typing import Any

from geometry_msgs.msg import Vector3
from rcl_interfaces.srv import GetParameters, SetParameters
from rclpy.parameter import Parameter, parameter_value_to_python

from rocky_common import owner_settings
from rocky_common.awaiting import ServiceCaller
from rocky_common.errors import RockyError
from rocky_common.names import Service, attention, body
from rocky_common.node import RockyNode
from rocky_skills.ports import Direction

_SETTINGS = ("volume", "speed", "follow_people")


def as_his_own(cause: str) -> str:
    """Motion speaks of him, for the owner's eyes."""
    own = {"he is": "I am", "he holds": "I hold", "he was": "I was", "his": "my", "him": "me"}
    return re.sub(rf"\b({'|'.join(own)})\b", lambda found: own[found[0]], cause)


class GraphBody:
    def __init__(self, node: RockyNode) -> None:
        self.moves: Sequence[str] = ()
        self._start_move = ServiceCaller(node, body.START_MOVE)
        node.subscribe(body.EMOTE_NAMES, lambda known: setattr(self, "moves", known.names))

    async def move(self, name: str) -> float:
        return await self._start(emote=name)

    async def face(self, direction: Direction, hold: float) -> float:
        x, y, z = map(float, direction)
        return await self._start(direction=Vector3(x=x, y=y, z=z), hold=float(hold))

    async def _start(self, **request: Any) -> float:
        answer = await self._start_move(**request)
        if answer.error:
            raise RockyError(f"I cannot move: {as_his_own(answer.error)}.", answer.error_code)
        return float(answer.seconds)


class GraphControls:
    def __init__(self, node: RockyNode) -> None:
        nodes = [owner_settings.PARAMETERS[each][0] for each in _SETTINGS]
        self._get, self._set = (
            {each: ServiceCaller(node, Service(f"{each}/{name}", kind)) for each in nodes}
            for name, kind in (("get_parameters", GetParameters), ("set_parameters", SetParameters))
        )
        self._set_attention = ServiceCaller(node, attention.SET_ATTENTION)

    async def get(self, setting: str) -> Any:
        node, name = owner_settings.PARAMETERS[setting]
        return parameter_value_to_python((await self._get[node](names=[name])).values[0])

    async def set(self, setting: str, value: float | bool) -> None:
        node, name = owner_settings.PARAMETERS[setting]
        change = Parameter(name, value=value).to_parameter_msg()
        [result] = (await self._set[node](parameters=[change])).results
        if not result.successful:
            raise RockyError(f"I cannot change that: {result.reason}.")
        with contextlib.suppress(RockyError):  # on a full disk it still holds until a restart
            owner_settings.save(setting, value)

    async def stand_by(self) -> None:
        await self._set_attention(mode=attention.SET_ATTENTION.type.Request.STANDBY)
