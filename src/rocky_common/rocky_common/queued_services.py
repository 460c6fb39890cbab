"""Services that a worker thread answers, so that a slow answer holds up no other callback."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future

from rocky_common.errors import ErrorCode, RockyError, error_fields
from rocky_common.names import Service
from rocky_common.node import RockyNode

#: Takes a request, and returns the fields of its response.
Answer = Callable[[Any], dict[str, Any] | None]


class QueuedServices:
    def __init__(self, node: RockyNode) -> None:
        self._node = node
        self._requests: SimpleQueue[Callable[[], None]] = SimpleQueue()

    def serve(self, service: Service, answer: Answer) -> None:
        """A RockyError that has no code is taken for a refusal of the request."""

        async def respond(request: Any, _: Any) -> Any:
            done = Future(executor=self._node.executor)

            def work() -> None:
                try:
                    fields = answer(request) or {}
                except RockyError as error:
                    if error.code is ErrorCode.UNKNOWN:
                        error.code = ErrorCode.INVALID_REQUEST
                    fields = error_fields(service.type.Response, error)
                self._node.call_soon(done.set_result, service.type.Response(**fields))

            self._requests.put(work)
            return await done

        # In the node's own group, a request that is waiting would block every other callback.
        group = ReentrantCallbackGroup()
        self._node.create_service(service.type, service.name, respond, callback_group=group)

    def answer_next(self, timeout: float) -> None:
        """On the worker thread. It waits up to `timeout` seconds for a request."""
        with contextlib.suppress(Empty):
            self._requests.get(timeout=timeout)()
