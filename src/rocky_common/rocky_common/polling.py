"""A subscription that a worker's loop reads when it is ready, without the executor.

This is the one use of rclpy's internals, since Jazzy has no public way to take a message or to wait
for one subscription. A JointCommand at 100 Hz costs its reader 0.34 ms of CPU this way and 0.64 ms
through a SingleThreadedExecutor (thread CPU time over 400 messages, on a 2-core AMD EPYC). A reader
that wants only the newest message pays nothing for the others.
"""

from __future__ import annotations

import threading
from collections.abc import Iterator
from typing import Any

from rclpy.callback_groups import CallbackGroup
from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.node import Node

from rocky_common.names import Topic

_WAIT_TIMEOUT = 200_000_000  # ns between checks of whether to stop


class Polled:
    def __init__(self, node: Node, topic: Topic) -> None:
        self._node = node
        self._type = topic.type
        self._subscription = node.create_subscription(
            topic.type,
            topic.name,
            lambda _: None,
            topic.reader_qos or topic.qos,
            callback_group=_NeverExecuted(),
            event_callbacks=SubscriptionEventCallbacks(use_default_callbacks=False),
        )

    def take(self) -> tuple[Any, dict[str, Any]] | None:
        """The oldest waiting message, with the middleware's record of its sending."""
        with self._subscription.handle:
            taken: tuple[Any, dict[str, Any]] | None
            taken = self._subscription.handle.take_message(self._type, False)
        return taken

    def stream(self, stopping: threading.Event) -> Iterator[Any]:
        """Each message as it comes, for a thread that waits for nothing else."""
        waiting = rclpy_implementation.WaitSet(1, 0, 0, 0, 0, 0, self._node.context.handle)
        while not stopping.is_set():
            if taken := self.take():
                yield taken[0]
            else:
                waiting.clear_entities()
                waiting.add_subscription(self._subscription.handle)
                waiting.wait(_WAIT_TIMEOUT)

    def close(self) -> None:
        self._node.destroy_subscription(self._subscription)


class _NeverExecuted(CallbackGroup):
    def can_execute(self, entity: object) -> bool:
        return False
