"""Plays a camera into a running graph, drawing each picture from the head's measured pose."""

from __future__ import annotations

import array
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from rclpy.time import Time
from sensor_msgs.msg import CameraInfo, CompressedImage
from std_msgs.msg import Header

from rocky_client.client import Client, SentGoal
from rocky_common.errors import RockyError
from rocky_common.names import body, camera
from rocky_vision import pictures
from rocky_vision.camera.scene import HEIGHT, LENS, WIDTH
from rocky_vision.head_track import HeadTrack
from rocky_vision.optics import HeadPose
from rocky_vision.pictures import Picture

_PERIOD = 0.1  # s


class CameraRig:
    """Pictures flow only during `until`, since a renderer belongs to one thread."""

    def __init__(self, client: Client, draw: Callable[[HeadPose], Picture]) -> None:
        self.draw = draw
        self.delay = 0.0  # s from a picture's capture to its publication
        self.frame_id = body.CAMERA_FRAME
        self.states = client.collect(body.BODY_STATE)
        self._client = client
        self._on_the_way: deque[tuple[float, Any]] = deque()
        self._due = 0.0
        client.wait(lambda: self.states, "the body")

    def head(self, index: int = -1) -> tuple[float, HeadPose]:
        """One of the body's measurements, and its time."""
        track = HeadTrack()
        track.add(self.states[index])
        assert track.latest is not None
        return track.latest, track.at(track.latest)

    def until(self, condition: Callable[[], object], what: str, timeout: float = 60.0) -> None:
        deadline = time.monotonic() + timeout
        while not condition():
            if time.monotonic() > deadline:
                raise RockyError(f"waited {timeout:g} s for {what}")
            self._step()
            time.sleep(0.01)

    def run_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end, "the clock", seconds + 1)

    def result(self, goal: SentGoal, timeout: float = 120.0) -> Any:
        ended = goal.client.begin(goal.handle.get_result_async)
        self.until(ended.done, "the result", timeout)
        return ended.result().result

    def _step(self) -> None:
        now = time.monotonic()
        if now >= self._due:
            self._due = max(self._due + _PERIOD, now + _PERIOD / 2)
            stamp, head = self.head()
            header = Header(stamp=Time(seconds=stamp).to_msg(), frame_id=self.frame_id)
            jpeg = array.array("B", pictures.encode(self.draw(head)))
            image = CompressedImage(header=header, format="jpeg", data=jpeg)
            self._on_the_way.append((now + self.delay, image))
        while self._on_the_way and self._on_the_way[0][0] <= now:
            image, k = self._on_the_way.popleft()[1], LENS.matrix(WIDTH, HEIGHT).ravel()
            info = CameraInfo(header=image.header, width=WIDTH, height=HEIGHT, k=k)
            self._client.publish(camera.CAMERA_INFO, info)
            self._client.publish(camera.IMAGE, image)
