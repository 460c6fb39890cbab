"""Action goals that finish later, from any callback of a single-threaded executor."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.task import Future

from rocky_common.errors import ErrorCode, RockyError, error_fields
from rocky_common.names import Action

if TYPE_CHECKING:
    from rocky_common.node import RockyNode


class Goal:
    """An accepted goal. Whoever holds it must `finish` it, also after a cancel."""

    def __init__(self, action: Action, handle: Any, finished: Future) -> None:
        self.request = handle.request
        self.on_cancel: Callable[[], object] = lambda: None
        self._action = action
        self._handle = handle
        self._finished = finished

    def feedback(self, **fields: Any) -> None:
        self._handle.publish_feedback(self._action.type.Feedback(**fields))

    def finish(self, error: RockyError | str | None = None, **fields: Any) -> None:
        """Succeed, or abort with the error's code and message. Text alone has the code UNKNOWN."""
        if isinstance(error, str):
            error = RockyError(error) if error else None
        if self._handle.is_cancel_requested:
            self._handle.canceled()
            error = RockyError(str(error or "cancelled"), ErrorCode.CANCELLED)
        elif error:
            self._handle.abort()
        else:
            self._handle.succeed()
        result = self._action.type.Result
        self._finished.set_result(result(**fields, **error_fields(result, error) if error else {}))


def serve_goals(node: RockyNode, action: Action, start: Callable[[Goal], object]) -> ActionServer:
    """Accept every goal of `action` and hand it to `start`, which must not block."""
    running: dict[bytes, Goal] = {}

    async def execute(handle: Any) -> Any:
        finished = Future(executor=node.executor)
        key = bytes(handle.goal_id.uuid)
        goal = running[key] = Goal(action, handle, finished)
        if handle.is_cancel_requested:
            goal.finish()
        else:
            start(goal)
        try:
            return await finished
        finally:
            del running[key]

    def cancel(handle: Any) -> CancelResponse:
        def notify() -> None:
            if handle.is_active and (goal := running.get(bytes(handle.goal_id.uuid))):
                goal.on_cancel()

        # The handle counts as cancelling only once this callback has returned.
        node.call_soon(notify)
        return CancelResponse.ACCEPT

    return ActionServer(
        node, action.type, action.name, execute, cancel_callback=cancel, result_timeout=30
    )
