"""The ROS services of the danger moments, and their latched state."""

from __future__ import annotations

from typing import Any

from rocky_brain.safety.responder import Safety
from rocky_common.errors import RockyError
from rocky_common.names import safety as names
from rocky_common.node import RockyNode
from rocky_common.queued_services import QueuedServices
from rocky_interfaces import msg

_PAGE: int = names.LIST_MOMENTS.type.Request.PAGE
_POLL = 0.25  # s between looks for a moment to save, or for one that another process erased


class SafetyServices:
    """Saves and answers on a thread of its own, so that the disk never holds up a turn."""

    def __init__(self, node: RockyNode, safety: Safety) -> None:
        self._node, self._moments = node, safety.moments
        self._requests = QueuedServices(node)
        self._state_out = node.publisher(names.DANGER_STATE)
        self._state = None  # as last published
        self._requests.serve(names.LIST_MOMENTS, self._list)
        self._requests.serve(names.FORGET_MOMENT, lambda request: self._moments.forget(request.id))
        node.health.note(danger_model="real" if safety.detector.has_judge else "none")
        node.resources.callback(self._save)
        node.start_thread(self._work)

    def _work(self) -> None:
        while not self._node.stopping.is_set():
            self._save()
            self._publish_if_changed()
            self._requests.answer_next(_POLL)

    def _save(self) -> None:
        try:
            self._moments.save()
            self._node.health.clear("danger moments")
        except RockyError as error:
            self._node.health.problem("danger moments", f"a danger moment is not saved: {error}")

    def _publish_if_changed(self) -> None:
        newest, total = self._moments.page(1)
        state = msg.DangerState(
            moments=total,
            unsaved=len(self._moments.unsaved),
            newest_at=newest[0].at if newest else 0.0,
        )
        if state != self._state:
            self._state = state
            self._state_out.publish(state)

    def _list(self, request: Any) -> dict[str, Any]:
        page, total = self._moments.page(_PAGE, request.offset)
        return {"moments": [msg.DangerMoment(**vars(each)) for each in page], "total": total}
