"""A robot with no simulator, for checking a policy: it is wherever the chunks say."""

from __future__ import annotations

import array
import io
import time
from dataclasses import dataclass, field
from typing import Any

from PIL import Image

from rocky_common.errors import RockyError
from rocky_common.names import body, camera
from rocky_common.node import Endpoints
from rocky_motion.body.backends import Reading
from rocky_motion.body.driver import PERIOD, Mode
from rocky_motion.body.state_publisher import StatePublisher
from rocky_motion.kinematics.envelope import Envelope
from rocky_motion.kinematics.pose import REST
from rocky_motion.policy.buffer import ChunkBuffer
from rocky_motion.policy.chunk import Chunk, ChunkReader

# Its clock is an hour slow, as a real robot's may be, to catch a policy that stamps by its own.
_CLOCK_ERROR = -3600.0  # s
_PICTURE_PERIOD = 0.1  # s


@dataclass
class Received:
    chunks: list[tuple[float, Chunk]] = field(default_factory=list)  # with when each arrived
    refusals: list[str] = field(default_factory=list)


class FakeRobot:
    """Reads and buffers chunks with motion's own code."""

    def __init__(self, node: Endpoints, instruction: str) -> None:
        self.received = Received()
        self._node = node
        self._origin = time.time() + _CLOCK_ERROR - time.monotonic()
        self._reader, self._buffer, self._envelope = ChunkReader(), ChunkBuffer(), Envelope()
        self._states = StatePublisher(node)
        self._pictures = node.publisher(camera.IMAGE)
        with io.BytesIO() as file:
            Image.new("RGB", (640, 360), "grey").save(file, "JPEG")
            self._jpeg = array.array("B", file.getvalue())
        node.publisher(body.INSTRUCTION).publish(body.INSTRUCTION.type(data=instruction))
        node.subscribe(body.CHUNKS, self._on_chunk)
        node.create_timer(PERIOD, self._tick)
        node.create_timer(_PICTURE_PERIOD, self._show)

    def now(self) -> float:
        return self._origin + time.monotonic()

    def _on_chunk(self, message: Any) -> None:
        now = self.now()
        try:
            chunk = self._reader.read(message, now, now)
        except RockyError as error:
            self.received.refusals.append(str(error))
            return
        self.received.chunks.append((now, chunk))
        if chunk.times[-1] >= now:
            self._buffer.add(chunk, now)

    def _tick(self) -> None:
        now = self.now()
        pose = self._envelope.admit(self._buffer.pose(now, REST))
        reading = Reading(pose, self._envelope.neck.motor_angles(pose))
        self._states.publish(round(now * 1e9), reading, Mode.FOLLOWING, stopped=False)

    def _show(self) -> None:
        header = self._node.header(body.CAMERA_FRAME)
        self._pictures.publish(camera.IMAGE.type(header=header, format="jpeg", data=self._jpeg))
