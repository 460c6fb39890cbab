"""The camera node. Where others publish the pictures, it only says whether they may be used."""

from __future__ import annotations

import array
import contextlib
import threading
import time

from rclpy.time import Time
from sensor_msgs.msg import CameraInfo, CompressedImage
from std_msgs.msg import Header

from rocky_common.errors import RockyError
from rocky_common.names import camera, sight
from rocky_common.node import RockyNode, run
from rocky_interfaces.msg import CameraState
from rocky_vision.camera.backends import Capture, Source
from rocky_vision.camera.settings import CameraSettings

BLIND_AFTER = 5.0  # s without a picture, after which the camera is opened again
RETRY_AFTER = 3.0  # s


class CameraNode(RockyNode):
    def __init__(self) -> None:
        super().__init__("camera")
        self._settings = settings = self.declare(CameraSettings, self._switch)
        self._on = threading.Event()
        self._state = self.publisher(sight.CAMERA_STATE)
        self._switch(settings)
        if settings.backend in ("reachy", "webcam", "mujoco"):
            self._images = self.publisher(camera.IMAGE)
            self._infos = self.publisher(camera.CAMERA_INFO)
            self.start_thread(self._capture_while_on)
        # He can do without his instrument, so a missing camera does not hold up the graph.
        self.health.ready()

    def _switch(self, settings: CameraSettings) -> None:
        enabled = settings.enabled and settings.backend != "none"
        (self._on.set if enabled else self._on.clear)()
        self._state.publish(CameraState(enabled=enabled, backend=settings.backend))
        self.health.note(backend=settings.backend, enabled=str(enabled).lower())
        if not enabled:
            self.health.clear("the camera")
        self.publish_health()

    def _capture_while_on(self) -> None:
        while self._on.wait() and not self.stopping.is_set():
            try:
                with contextlib.closing(self._open()) as source:
                    self._stream(source)
            except RockyError as error:
                self.health.problem("the camera", str(error))
                self.stopping.wait(RETRY_AFTER)
            if not self._on.is_set():
                self.health.clear("the camera")

    def _open(self) -> Source:
        settings = self._settings
        if settings.backend == "reachy":
            from rocky_vision.camera.backends.reachy import ReachyCamera

            return ReachyCamera(settings.robot_host, settings.latency)
        if settings.backend == "webcam":
            from rocky_vision.camera.backends.webcam import Webcam

            return Webcam(settings.device, settings.field_of_view)
        from rocky_vision.camera.backends.simulated import SimulatedCamera

        return SimulatedCamera(self, settings.scene)

    def _stream(self, source: Source) -> None:
        due = seen = time.monotonic()
        while not self.stopping.wait(due - time.monotonic()) and self._on.is_set():
            due = max(due + 1 / self._settings.rate, time.monotonic())
            if capture := source.read():
                seen = time.monotonic()
                self._publish(capture, source.frame_id)
                self.health.clear("the camera")
            elif time.monotonic() - seen > BLIND_AFTER:
                raise RockyError(f"the {self._settings.backend} camera gives no pictures")

    def _publish(self, capture: Capture, frame_id: str) -> None:
        from rocky_vision import pictures

        picture = pictures.shrunk(capture.picture)
        height, width = picture.shape[:2]
        header = Header(stamp=Time(seconds=capture.time).to_msg(), frame_id=self.frame(frame_id))
        k, distortion = capture.lens.matrix(width, height), capture.lens.distortion or (0.0,) * 5
        info = CameraInfo(
            header=header,
            width=width,
            height=height,
            distortion_model="plumb_bob" if len(distortion) <= 5 else "rational_polynomial",
            d=distortion,
            k=k.ravel(),
            r=[1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0],
            p=[float(number) for row in k for number in (*row, 0)],
        )
        jpeg = array.array("B", pictures.encode(picture))
        self._infos.publish(info)
        self._images.publish(CompressedImage(header=header, format="jpeg", data=jpeg))


def main() -> None:
    run(CameraNode)
