"""Services and actions, called from an asyncio loop beside the node's executor."""

from __future__ import annotations

import asyncio
import concurrent.futures
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from rclpy.action import ActionClient
from rclpy.task import Future

from rocky_common.errors import ErrorCode, RockyError
from rocky_common.names import Action, Service
from rocky_common.node import RockyNode

_PATIENCE = 10.0  # s for a server to be found and to reply


class Executing(Protocol):
    def call_soon(self, function: Callable[[], object], /) -> None:
        """Run `function` on the executor."""


class ServiceCaller:
    def __init__(self, node: RockyNode, service: Service) -> None:
        self._node = node
        self._service = service
        self._client = node.create_client(service.type, service.name)

    async def __call__(self, **request: Any) -> Any:
        await _until(self._client.service_is_ready, self._service.name)
        message = self._service.type.Request(**request)
        reply = send_request(self._node, partial(self._client.call_async, message))
        await _until(reply.done, self._service.name)
        return reply.result()


class ActionCaller:
    def __init__(self, node: RockyNode, action: Action) -> None:
        self._node = node
        self._action = action
        self._client = ActionClient(node, action.type, action.name)

    async def __call__(self, **goal: Any) -> Any:
        """The goal's result. Cancelling the call cancels the goal."""
        name = self._action.name
        await _until(self._client.server_is_ready, name)
        sent = send_request(
            self._node, partial(self._client.send_goal_async, self._action.type.Goal(**goal))
        )
        try:
            await _until(sent.done, name)
            ended = send_request(self._node, sent.result().get_result_async)
            while not ended.done():
                await _until(self._client.server_is_ready, name, patience=0.0)
                await asyncio.sleep(0.02)
        except asyncio.CancelledError:
            sent.add_done_callback(_cancel)
            raise
        return ended.result().result


def send_request(node: Executing, request: Callable[[], Future]) -> concurrent.futures.Future[Any]:
    """Sent from the executor, which could otherwise see the answer before its future exists."""
    answer: concurrent.futures.Future[Any] = concurrent.futures.Future()
    node.call_soon(
        lambda: request().add_done_callback(lambda done: answer.set_result(done.result()))
    )
    return answer


def _cancel(sent: concurrent.futures.Future[Any]) -> None:
    sent.result().cancel_goal_async()


async def _until(condition: Callable[[], object], name: str, patience: float = _PATIENCE) -> None:
    # Polled, because neither discovery nor a server's death calls back.
    deadline = asyncio.get_running_loop().time() + patience
    while not condition():
        if asyncio.get_running_loop().time() >= deadline:
            problem = f"{name} does not answer: is its node running?"
            raise RockyError(problem, ErrorCode.UNAVAILABLE)
        await asyncio.sleep(0.005)
