"""Copies goals and service calls to a topic, where a recorder can see them."""

from __future__ import annotations

from rocky_common.names.recording import REQUESTS
from rocky_common.node import Endpoints


class RequestCopies:
    def __init__(self, node: Endpoints) -> None:
        self._node = node
        self._publisher = node.publisher(REQUESTS)

    def note(self, kind: int, text: str = "", speaker: str = "") -> None:
        """`kind` is one of the constants of rocky_interfaces/OwnerRequest."""
        if self._publisher.get_subscription_count():
            fields = {"kind": kind, "text": text, "speaker": speaker}
            self._publisher.publish(REQUESTS.type(header=self._node.header(), **fields))
