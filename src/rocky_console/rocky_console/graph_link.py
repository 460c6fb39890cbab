"""Blocking calls into the graph, for any thread but the executor's."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from typing import Any

from rcl_interfaces.srv import GetParameters, SetParameters
from rclpy.action import ActionClient
from rclpy.parameter import Parameter, parameter_value_to_python
from rclpy.task import Future

from rocky_common.awaiting import send_request
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.names import DIAGNOSTICS, Action, Service, Topic
from rocky_common.node import RockyNode
from rocky_common.parameters import Value

_DISCOVERY_TIMEOUT = 5.0  # s
_ANSWER_TIMEOUT = 150.0  # s; a large import and the longest emote take the longest
_READ_TIMEOUT = 3.0  # s; a request to a node that has only just restarted can be lost


class NoAnswerError(RockyError):
    code = ErrorCode.UNAVAILABLE

    def __init__(self, name: str) -> None:
        super().__init__(f"nothing answers on {name}: its node is starting, or has stopped")


class GraphLink:
    """Makes each endpoint when it is first used, so that an unvisited console has none."""

    def __init__(self, node: RockyNode) -> None:
        self._node = node
        self._endpoints: dict[str, Any] = {}
        self._lock = threading.Lock()

    def call(self, service: Service, timeout: float = _ANSWER_TIMEOUT, /, **request: Any) -> Any:
        """The response. One with an `error` is raised."""
        client = self._endpoint(
            service.name,
            lambda: self._node.create_client(service.type, service.name),
            lambda made: made.service_is_ready(),
        )
        message = service.type.Request(**request)
        return _checked(self._answer(service.name, lambda: client.call_async(message), timeout))

    def start(self, action: Action, **goal: Any) -> Any:
        """The handle of an accepted goal."""
        client = self._endpoint(
            action.name,
            lambda: ActionClient(self._node, action.type, action.name),
            lambda made: made.server_is_ready(),
        )
        message = action.type.Goal(**goal)
        return self._answer(action.name, lambda: client.send_goal_async(message))

    def perform(self, action: Action, **goal: Any) -> Any:
        """The goal's result. One with an `error` is raised."""
        handle = self.start(action, **goal)
        return _checked(self._answer(action.name, handle.get_result_async).result)

    def publish(self, topic: Topic, frame: str = "", **fields: Any) -> None:
        publisher = self._endpoint(
            topic.name,
            lambda: self._node.publisher(topic),
            lambda made: made.get_subscription_count(),
        )
        publisher.publish(topic.type(header=self._node.header(frame), **fields))

    def get(self, node: str, parameter: str) -> Value | None:
        service = Service(f"{node}/get_parameters", GetParameters)
        values = self.call(service, _READ_TIMEOUT, names=[parameter]).values
        return next(map(parameter_value_to_python, values), None)

    def set(self, node: str, parameter: str, value: Value) -> None:
        service = Service(f"{node}/set_parameters", SetParameters)
        change = Parameter(parameter, value=value).to_parameter_msg()
        [result] = self.call(service, parameters=[change]).results
        if not result.successful:
            raise RockyError(result.reason)

    def lives(self) -> frozenset[tuple[str, bytes]]:
        """Each node's name, with an id that is new whenever the node restarts."""
        reporters = self._node.get_publishers_info_by_topic(DIAGNOSTICS.name)
        return frozenset((each.node_name, bytes(each.endpoint_gid)) for each in reporters)

    def _endpoint(self, name: str, make: Callable[[], Any], ready: Callable[[Any], object]) -> Any:
        with self._lock:
            if name not in self._endpoints:
                self._endpoints[name] = make()
        deadline = time.monotonic() + _DISCOVERY_TIMEOUT
        while not ready(self._endpoints[name]):
            if time.monotonic() > deadline:
                raise NoAnswerError(name)
            time.sleep(0.01)  # discovery wakes no callback
        return self._endpoints[name]

    def _answer(
        self, name: str, send: Callable[[], Future], timeout: float = _ANSWER_TIMEOUT
    ) -> Any:
        try:
            return send_request(self._node, send).result(timeout)
        except TimeoutError:
            raise NoAnswerError(name) from None


def _checked(answer: Any) -> Any:
    if error := getattr(answer, "error", ""):
        raise RockyError(error, answer.error_code)
    return answer
