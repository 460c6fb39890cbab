"""A camera on this computer. It does not turn with the head."""

from __future__ import annotations

import math
import os
import time

# OpenCV would print a complaint of its own at every attempt. It reads this on import.
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")

import cv2

from rocky_common.errors import RockyError
from rocky_common.names.sight import FIXED_CAMERA_FRAME
from rocky_vision.camera.backends import Capture
from rocky_vision.optics import Lens


class Webcam:
    frame_id = FIXED_CAMERA_FRAME

    def __init__(self, device: str, field_of_view: float) -> None:
        self._field_of_view = math.radians(field_of_view)
        self._video = cv2.VideoCapture(device)
        if not self._video.isOpened():
            raise RockyError(
                f"{device} cannot be opened: is it plugged in and free, and are you in the "
                "video group? The camera node's `device` names another"
            )
        self._video.set(cv2.CAP_PROP_BUFFERSIZE, 1)  # a longer queue would hold stale pictures

    def read(self) -> Capture | None:
        got, bgr = self._video.read()
        if not got:
            return None
        lens = Lens.nominal(self._field_of_view, bgr.shape[1], bgr.shape[0])
        return Capture(bgr[:, :, ::-1], lens, time.time())

    def close(self) -> None:
        self._video.release()
