"""What the actions need of other nodes: the head, the memory, and where Ollama is."""

from __future__ import annotations

import array
import asyncio
import math
import time

import numpy as np
from builtin_interfaces.msg import Duration
from rcl_interfaces.srv import GetParameters

from rocky_common.awaiting import ServiceCaller
from rocky_common.errors import RockyError
from rocky_common.names import Service, body, memory
from rocky_common.node import RockyNode
from rocky_interfaces.msg import Gaze
from rocky_vision.objects.matching import Vectors
from rocky_vision.optics import Array, angle_between
from rocky_vision.view import View
from rocky_vision.vision.camera_reader import DARK_AFTER
from rocky_vision.vision.face_tracker import vector
from rocky_vision.vision.sight_actions import CameraOffError, NoPictureError
from rocky_vision.vision.watcher import Watcher

_HOLD = Duration(sec=10)  # which frees the head even if this node dies
_TURN_TAKES = 0.7, 3.0  # s, at least and at most
_STILL = math.radians(1)  # between two pictures
_CONVERSATION_PARAMETERS = Service("conversation/get_parameters", GetParameters)


class RequestedHead:
    def __init__(self, node: RockyNode, watcher: Watcher) -> None:
        self._node, self._watcher = node, watcher
        self._gaze = node.publisher(body.GAZE)
        self._holding = False

    async def view(self, towards: Array | None = None) -> View:
        view = await self._taken_after(time.monotonic())
        if towards is None:
            return view
        self._request(direction=vector(towards), hold=_HOLD)
        self._holding, began = True, time.monotonic()
        # Stillness rather than arrival, since the neck may not reach, or he may have been stopped.
        while True:
            before, view = view, await self._taken_after(view.taken)
            still = angle_between(before.head.forward, view.head.forward) < _STILL
            if view.taken - began > _TURN_TAKES[0 if still else 1]:
                return view

    def release(self) -> None:
        if self._holding:
            self._holding = False
            self._request()

    def _request(self, **fields: object) -> None:
        header = self._node.header(body.BASE_FRAME)
        self._gaze.publish(Gaze(header=header, source=Gaze.REQUEST, **fields))

    async def _taken_after(self, moment: float) -> View:
        deadline = time.monotonic() + DARK_AFTER
        while self._watcher.enabled.is_set():
            if (view := self._watcher.newest) and view.taken > moment:
                return view
            if time.monotonic() > deadline:
                self._watcher.warn(problem := "no usable picture arrives from the camera")
                raise NoPictureError(problem)
            await asyncio.sleep(0.02)
        raise CameraOffError("the camera is off: see the `camera` launch argument, and `enabled`")


class StoredObjects:
    """Asks every time, so that what is forgotten or imported counts at once."""

    def __init__(self, node: RockyNode) -> None:
        self._list = ServiceCaller(node, memory.LIST_OBJECTS)
        self._teach = ServiceCaller(node, memory.TEACH_OBJECT)

    async def objects(self, model: str, length: int) -> dict[str, Vectors]:
        found, offset = {}, 0
        while True:
            page = await self._list(with_vectors=True, offset=offset, limit=200)
            if page.error:
                raise RockyError(page.error, page.error_code)
            for each in page.objects:
                if each.model == model and len(each.vectors) == each.views * length:
                    found[each.name] = np.reshape(each.vectors, (each.views, length))
            offset += len(page.objects)
            if offset >= page.total or not page.objects:
                return found

    async def teach(self, name: str, model: str, views: Vectors) -> None:
        numbers = array.array("f", views.ravel())
        reply = await self._teach(name=name, model=model, views=len(views), vectors=numbers)
        if reply.error:
            raise RockyError(reply.error, reply.error_code)


class ConversationsOllama:
    """The conversation's Ollama, which may be a private one on any port."""

    def __init__(self, node: RockyNode) -> None:
        self._parameters = ServiceCaller(node, _CONVERSATION_PARAMETERS)

    async def __call__(self) -> str:
        return str((await self._parameters(names=["ollama_url"])).values[0].string_value)
