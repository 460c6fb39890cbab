"""Blocking calls into the graph, for any thread but the executor's."""

from __future__ import annotations

import concurrent.futures
import math
import threading
import time
from collections.abc import Callable
from typing import Any

from rcl_interfaces.srv import SetParameters
from rclpy.action import ActionClient
from rclpy.parameter import Parameter
from rclpy.task import Future

from rocky_common.awaiting import send_request
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.names import Action, Service, Topic, body, turn
from rocky_common.node import RockyNode
from rocky_common.parameters import Value
from rocky_console.parts import Parts, title

_DISCOVERY_TIMEOUT = 5.0  # s
_ANSWER_TIMEOUT = 150.0  # s; a large import takes the longest
_SET_TIMEOUT = 10.0  # s; a request to a node that has only just restarted can be lost
_LOOK_EVERY = 0.2  # s between checks that the node which owes an answer is still there


class NoAnswerError(RockyError):
    code = ErrorCode.UNAVAILABLE

    def __init__(self, node: str, what: str = "is not answering") -> None:
        super().__init__(f"{title(node)} {what}. See Health.")


class GraphLink:
    """Each call names the node that serves it, and ends as soon as that one is down or restarts."""

    def __init__(self, node: RockyNode, parts: Parts) -> None:
        self._node, self._parts = node, parts
        self._clients: dict[str, Any] = {}  # made when first used
        self._lock = threading.Lock()
        # Made now, since a new publisher's first message misses whoever has yet to discover it.
        self._publishers = {topic.name: node.publisher(topic) for topic in (turn.CUES, body.GAZE)}

    def call(self, server: str, service: Service, /, **request: Any) -> Any:
        """The response. One with an `error` is raised."""
        return _checked(self._request(server, service, request, _ANSWER_TIMEOUT))

    def start(self, server: str, action: Action, /, **goal: Any) -> Any:
        """The handle of an accepted goal."""
        client = self._client(
            server,
            action.name,
            lambda: ActionClient(self._node, action.type, action.name),
            lambda made: made.server_is_ready(),
        )
        message = action.type.Goal(**goal)
        return self._answer(server, lambda: client.send_goal_async(message), _ANSWER_TIMEOUT)

    def perform(self, server: str, action: Action, /, **goal: Any) -> Any:
        """The goal's result. One with an `error` is raised."""
        handle = self.start(server, action, **goal)
        return _checked(self._answer(server, handle.get_result_async, math.inf).result)

    def publish(self, topic: Topic, frame: str = "", **fields: Any) -> None:
        self._publishers[topic.name].publish(topic.type(header=self._node.header(frame), **fields))

    def set(self, server: str, parameter: str, value: Value) -> None:
        service = Service(f"{server}/set_parameters", SetParameters)
        change = {"parameters": [Parameter(parameter, value=value).to_parameter_msg()]}
        [result] = self._request(server, service, change, _SET_TIMEOUT).results
        if not result.successful:
            raise RockyError(result.reason)

    def _request(
        self, server: str, service: Service, request: dict[str, Any], timeout: float
    ) -> Any:
        client = self._client(
            server,
            service.name,
            lambda: self._node.create_client(service.type, service.name),
            lambda made: made.service_is_ready(),
        )
        message = service.type.Request(**request)
        return self._answer(server, lambda: client.call_async(message), timeout)

    def _client(
        self, server: str, name: str, make: Callable[[], Any], ready: Callable[[Any], object]
    ) -> Any:
        with self._lock:
            if name not in self._clients:
                self._clients[name] = make()
        deadline = time.monotonic() + _DISCOVERY_TIMEOUT
        while not ready(self._clients[name]):
            if time.monotonic() > deadline or self._parts.is_down(server):
                raise NoAnswerError(server)
            time.sleep(0.01)  # discovery wakes no callback
        return self._clients[name]

    def _answer(self, server: str, send: Callable[[], Future], timeout: float) -> Any:
        life, deadline = self._parts.life(server), time.monotonic() + timeout
        answer = send_request(self._node, send)
        while not concurrent.futures.wait([answer], _LOOK_EVERY).done:
            if life and self._parts.life(server) != life:
                raise NoAnswerError(server, "was restarted before it had finished")
            if time.monotonic() > deadline or self._parts.is_down(server):
                raise NoAnswerError(server)
        return answer.result()


def _checked(answer: Any) -> Any:
    if error := getattr(answer, "error", ""):
        raise RockyError(error, answer.error_code)
    return answer
