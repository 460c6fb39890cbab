"""A blocking client of the running graph, for the command line, benchmarks and tests."""

from __future__ import annotations

import concurrent.futures
import os
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, TypeVar

import rclpy
from rclpy.action import ActionClient
from rclpy.context import Context
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.task import Future

from rocky_common import claims, network
from rocky_common.awaiting import send_request
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.health import Report, read_reports
from rocky_common.names import DIAGNOSTICS, Action, Service, Topic
from rocky_common.node import Endpoints

T = TypeVar("T")

NOT_RUNNING = "Rocky is not running: start him with `./rocky sim`, on the same ROS_DOMAIN_ID"
DISCOVERY_TIMEOUT = 5.0  # s


@dataclass(frozen=True)
class SentGoal:
    client: Client
    handle: Any

    def result(self, timeout: float = 600.0) -> Any:
        return self.client.request(self.handle.get_result_async, "the result", timeout).result

    def cancel(self) -> None:
        self.client.request(self.handle.cancel_goal_async, "the goal to be cancelled")


class Client:
    """Spins a node of its own on a thread. Use it as a context manager."""

    def __init__(self, namespace: str = "") -> None:
        """Without a namespace, it talks to the Rocky that the commands would."""
        namespace = namespace or claims.addressed_namespace()
        os.environ.update(network.variables())
        self._context = Context()
        rclpy.init(args=["--ros-args", "--disable-external-lib-logs"], context=self._context)
        self.node = Endpoints(
            f"rocky_client_{os.getpid()}_{id(self):x}",
            namespace=namespace,
            context=self._context,
            enable_rosout=False,
            start_parameter_services=False,
        )
        #: The latest diagnostics of each node, by its name.
        self.health: dict[str, Report] = {}
        self.node.subscribe(DIAGNOSTICS, self._on_diagnostics)
        self._endpoints: dict[str, Any] = {}
        self._changed = threading.Condition()
        self._open = True
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self.node)
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._executor.create_task(self._close)
        self._thread.join()
        Node.destroy_node(self.node)
        self._context.shutdown()

    def wait(self, condition: Callable[[], T | None], what: str, timeout: float = 30.0) -> T:
        """Block until `condition`, tried after every message, returns something true."""
        deadline = time.monotonic() + timeout
        with self._changed:
            while not (value := condition()):
                if time.monotonic() > deadline:
                    raise RockyError(f"waited {timeout:g} s for {what}")
                self._changed.wait(0.02)  # discovery wakes no callback
        return value

    def wait_until_ready(self, nodes: Iterable[str], timeout: float = 120.0) -> None:
        for node in nodes:
            self.wait(lambda n=node: self.is_ready(n), f"{node} to be ready", timeout)  # type: ignore[misc]

    def is_ready(self, node: str) -> bool:
        return node in self.health and self.health[node].values["ready"] == "true"

    def collect(self, topic: Topic) -> list[Any]:
        """A list that grows by each message on `topic` from now on."""
        messages: list[Any] = []
        self.node.subscribe(topic, messages.append)
        self._discover(lambda: self.node.count_publishers(topic.name))
        return messages

    def publish(self, topic: Topic, message: Any) -> None:
        if topic.name not in self._endpoints:
            publisher = self._endpoints[topic.name] = self.node.publisher(topic)
            self._discover(publisher.get_subscription_count)
        self._endpoints[topic.name].publish(message)

    def call(self, service: Service, timeout: float = 60.0, **request: Any) -> Any:
        if service.name not in self._endpoints:
            self._endpoints[service.name] = self.node.create_client(service.type, service.name)
        endpoint = self._endpoints[service.name]
        self._discover(endpoint.service_is_ready)
        call = partial(endpoint.call_async, service.type.Request(**request))
        return self.request(call, service.name, timeout)

    def send(
        self, action: Action, on_feedback: Callable[[Any], object] = lambda _: None, **goal: Any
    ) -> SentGoal:
        if action.name not in self._endpoints:
            self._endpoints[action.name] = ActionClient(self.node, action.type, action.name)
            self._executor.wake()
        endpoint = self._endpoints[action.name]
        self._discover(endpoint.server_is_ready)
        send = partial(
            endpoint.send_goal_async,
            action.type.Goal(**goal),
            lambda message: on_feedback(message.feedback),
        )
        return SentGoal(self, self.request(send, f"{action.name} to accept the goal"))

    def is_served(self, action: Action) -> bool:
        """Whether the server to which a goal was sent is still there."""
        return bool(self._endpoints[action.name].server_is_ready())

    def request(self, send: Callable[[], Future], what: str, timeout: float = 30.0) -> Any:
        answer = self.begin(send)
        self.wait(answer.done, what, timeout)
        return answer.result()

    def begin(self, send: Callable[[], Future]) -> concurrent.futures.Future[Any]:
        return send_request(self, send)

    def call_soon(self, function: Callable[[], object], /) -> None:
        self._executor.create_task(function)

    def _discover(self, found: Callable[[], object]) -> None:
        try:
            self.wait(found, "discovery", DISCOVERY_TIMEOUT)
        except RockyError:
            namespace = self.node.get_namespace()
            where = "" if namespace == "/" else f", with namespace:={namespace}"
            raise RockyError(NOT_RUNNING + where, ErrorCode.UNAVAILABLE) from None

    def _on_diagnostics(self, message: Any) -> None:
        self.health.update(read_reports(message))

    def _close(self) -> None:
        self._open = False

    def _spin(self) -> None:
        while self._open:
            self._executor.spin_once()
            with self._changed:
                self._changed.notify_all()
