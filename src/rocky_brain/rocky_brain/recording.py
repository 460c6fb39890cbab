"""What the conversation tells a recorder, and only while one listens."""

from __future__ import annotations

import array
import json
from typing import Any

from rclpy.event_handler import PublisherEventCallbacks
from rclpy.time import Time

from rocky_brain.llm.language_model import LanguageModel
from rocky_brain.llm.recording_model import RecordingModel, Written
from rocky_brain.memory import transfer
from rocky_brain.mind.brain_services import BrainServices
from rocky_common import paths
from rocky_common.errors import RockyError
from rocky_common.names.recording import CHARACTER_FILES, MODEL_REPLIES, STARTING_POINT
from rocky_common.node import RockyNode
from rocky_interfaces import msg


class RecorderFeed:
    def __init__(self, node: RockyNode, services: BrainServices, *, awaited: bool) -> None:
        """If a recorder is `awaited`, the node is not ready until it has been told the memory."""
        self._node, self._services, self._awaited = node, services, awaited
        if awaited:
            node.health.connected(False)
        self._replies = node.publisher(MODEL_REPLIES)
        events = PublisherEventCallbacks(matched=self._on_match, use_default_callbacks=False)
        self._starting_points = node.create_publisher(
            STARTING_POINT.type, STARTING_POINT.name, STARTING_POINT.qos, event_callbacks=events
        )

    def recording(self, model: LanguageModel) -> LanguageModel:
        clock = self._node.get_clock()
        return RecordingModel(model, self._publish_reply, lambda: clock.now().nanoseconds / 1e9)

    def _publish_reply(self, written: Written) -> None:
        if self._replies.get_subscription_count():
            fields = dict(vars(written))
            del fields["began"]
            message = msg.ModelReply(**fields)
            message.header.stamp = Time(seconds=written.began).to_msg()
            self._replies.publish(message)

    def _on_match(self, status: Any) -> None:
        if status.total_count_change:
            self._node.start_thread(self._publish_starting_point)  # a large memory takes a while

    def _publish_starting_point(self) -> None:
        files = (paths.home() / "character" / name for name in CHARACTER_FILES)
        try:
            point = msg.StartingPoint(
                header=self._node.header(),
                version=msg.StartingPoint.VERSION,
                memory=array.array("B", transfer.export(self._services.memory)),
                # As bytes, whatever their encoding: Latin-1 maps each to one character.
                character=json.dumps(
                    {f.name: f.read_bytes().decode("latin-1") for f in files if f.exists()}
                ),
                watching=self._services.watch.watching,
            )
            self._starting_points.publish(point)
            self._node.health.clear("recording")
        except (RockyError, OSError) as error:
            self._node.health.problem("recording", f"the bag lacks the starting memory: {error}")
        if self._awaited:
            self._node.health.connected(True)
