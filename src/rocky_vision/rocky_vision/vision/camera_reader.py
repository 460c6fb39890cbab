"""The camera's topics as views. One thread owns it, and reads only as often as it has a use."""

from __future__ import annotations

import math
import time
from typing import Any

from rocky_common.errors import RockyError
from rocky_common.names import camera, sight
from rocky_common.node import Endpoints
from rocky_common.polling import Polled
from rocky_common.stamps import read_seconds
from rocky_vision import head_track, pictures
from rocky_vision.head_track import HeadTrack
from rocky_vision.optics import Lens
from rocky_vision.view import View

DARK_AFTER = 3.0  # s without a picture
_POSE_WAIT = 1.0  # s for the body's first measurement, after which the head is taken as neutral
_OTHER_CLOCK = 60.0  # s: a stamp that is older than this is not from the body's clock at all


class CameraReader:
    """The body is followed only while pictures arrive, since that costs it and this node alike."""

    def __init__(self, node: Endpoints, field_of_view: float) -> None:
        self._node = node
        self._field_of_view = math.radians(field_of_view)
        self._images, self._infos = Polled(node, camera.IMAGE), Polled(node, camera.CAMERA_INFO)
        self._poses: Polled | None = None
        self._track = HeadTrack()
        self._lenses: dict[bool, Lens] = {}  # by whether the camera is fixed
        self._waiting: Any = None
        self._began = self._arrived = -math.inf

    @property
    def is_dark(self) -> bool:
        return time.monotonic() - self._arrived > DARK_AFTER

    def take(self) -> View | None:
        """The newest picture that has not been taken yet. Raises if it is of no use."""
        if taken := self._images.take():
            self._waiting, self._arrived = taken[0], time.monotonic()
        if self._waiting is None:
            if self.is_dark:
                self._leave_body()
            return None
        if self._poses is None:
            self._poses, self._began = Polled(self._node, head_track.MEASUREMENTS), self._arrived
        while taken := self._poses.take():
            self._track.add(taken[0])
        if self._track.latest is None and time.monotonic() - self._began < _POSE_WAIT:
            return None
        image, self._waiting = self._waiting, None
        return self._view(image)

    def close(self) -> None:
        self._leave_body()
        self._images.close()
        self._infos.close()

    def _view(self, image: Any) -> View:
        if taken := self._infos.take():
            self._calibrate(taken[0])
        picture = pictures.decode(image.data.tobytes())
        now = self._track.latest or 0.0
        age = now - read_seconds(image.header.stamp)
        fixed = self._is_fixed(image)
        # A fixed camera needs no pose, and may be the console's, on another host than the body.
        if fixed or not (0 < age < _OTHER_CLOCK and read_seconds(image.header.stamp)):
            age = 0.0
        if age > head_track.SPAN:
            raise RockyError("pictures are stamped seconds ago: is the camera's clock right?")
        lens = self._lenses.get(fixed) or Lens.nominal(self._field_of_view, *picture.shape[1::-1])
        head, moment = self._track.at(now - age), time.monotonic() - age
        return View(picture, lens, head, moment, fixed, antennas=self._track.antennas)

    def _calibrate(self, info: Any) -> None:
        if info.k[0]:  # a zero is how a driver says that it has no calibration
            fixed = self._is_fixed(info)
            self._lenses[fixed] = Lens.calibrated(info.k, info.d, info.width, info.height)

    def _is_fixed(self, message: Any) -> bool:
        return self._node.local_frame(message.header.frame_id) == sight.FIXED_CAMERA_FRAME

    def _leave_body(self) -> None:
        if self._poses:
            self._poses.close()
            self._poses, self._track = None, HeadTrack()
