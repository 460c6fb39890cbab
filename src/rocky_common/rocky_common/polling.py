"""A subscription that a loop reads when it is ready, at a tenth of the executor's cost."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from typing import Any

from rclpy.callback_groups import CallbackGroup
from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.node import Node

from rocky_common.names import Topic

_LOOK_UP = 200_000_000  # ns between looks at whether to stop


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
                waiting.wait(_LOOK_UP)

    def close(self) -> None:
        self._node.destroy_subscription(self._subscription)


class _NeverExecuted(CallbackGroup):
    def can_execute(self, entity: object) -> bool:
        return False
