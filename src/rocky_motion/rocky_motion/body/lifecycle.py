"""The base of a managed node."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from lifecycle_msgs.srv import ChangeState
from rclpy.lifecycle import LifecycleNodeMixin

from rocky_common.node import RockyNode


class RockyLifecycleNode(LifecycleNodeMixin, RockyNode):
    def __init__(self, name: str) -> None:
        RockyNode.__init__(self, name)
        LifecycleNodeMixin.__init__(self)
        for service in self.services:
            if service.srv_type is ChangeState:
                service.callback = partial(self._change_state, service.callback)

    def _change_state(self, change: Callable[..., Any], request: Any, response: Any) -> Any:
        """Jazzy's rclpy raises on a transition that the state lacks, which would end the node."""
        try:
            return change(request, response)
        except RuntimeError as error:
            self.log.warning(f"refused a lifecycle transition: {error}")
            return ChangeState.Response(success=False)
