"""Services and actions, called from an asyncio loop beside the node's executor."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any

from rclpy.action import ActionClient
from rclpy.node import Node
from rclpy.task import Future

from rocky_common.errors import RockyError
from rocky_common.names import Action, Service

_PATIENCE = 10.0  # s for a server to be found and to reply


class ServiceCaller:
    def __init__(self, node: Node, service: Service) -> None:
        self._service = service
        self._client = node.create_client(service.type, service.name)

    async def __call__(self, **request: Any) -> Any:
        await _until(self._client.service_is_ready, self._service.name)
        reply = self._client.call_async(self._service.type.Request(**request))
        await _until(reply.done, self._service.name)
        return reply.result()


class ActionCaller:
    def __init__(self, node: Node, action: Action) -> None:
        self._action = action
        self._client = ActionClient(node, action.type, action.name)

    async def __call__(self, **goal: Any) -> Any:
        """The goal's result. Cancelling the call cancels the goal."""
        name = self._action.name
        await _until(self._client.server_is_ready, name)
        sent = self._client.send_goal_async(self._action.type.Goal(**goal))
        try:
            await _until(sent.done, name)
            ended = sent.result().get_result_async()
            while not ended.done():
                await _until(self._client.server_is_ready, name, patience=0.0)
                await asyncio.sleep(0.02)
        except asyncio.CancelledError:
            sent.add_done_callback(_cancel)
            raise
        return ended.result().result


def _cancel(sent: Future) -> None:
    sent.result().cancel_goal_async()


async def _until(condition: Callable[[], object], name: str, patience: float = _PATIENCE) -> None:
    # Polled, because neither discovery nor a server's death calls back.
    deadline = asyncio.get_running_loop().time() + patience
    while not condition():
        if asyncio.get_running_loop().time() >= deadline:
            raise RockyError(f"{name} does not answer: is its node running?")
        await asyncio.sleep(0.005)
