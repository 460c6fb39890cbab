"""Publishes Gazebo's clock and head camera."""

from __future__ import annotations

import array
from typing import Any

import cv2
import numpy as np
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, CompressedImage
from std_msgs.msg import Header

from rocky_common.names import body, camera, sight
from rocky_common.node import Endpoints
from rocky_common.stamps import write_stamp
from rocky_motion.body.gazebo.model import FOCAL_LENGTH, HEIGHT, WIDTH


class WorldPublisher:
    def __init__(self, node: Endpoints) -> None:
        self._clock = node.publisher(body.CLOCK)
        self._images = node.publisher(camera.IMAGE)
        self._infos = node.publisher(camera.CAMERA_INFO)
        self._frame = node.frame(body.CAMERA_FRAME)
        self._enabled = True
        node.subscribe(sight.CAMERA_STATE, self._on_camera_state)
        f, cx, cy = FOCAL_LENGTH, WIDTH / 2, HEIGHT / 2
        self._info = CameraInfo(
            width=WIDTH,
            height=HEIGHT,
            distortion_model="plumb_bob",
            d=[0.0] * 5,
            k=[f, 0.0, cx, 0.0, f, cy, 0.0, 0.0, 1.0],
            r=np.eye(3).ravel(),
            p=[f, 0.0, cx, 0.0, 0.0, f, cy, 0.0, 0.0, 0.0, 1.0, 0.0],
        )

    def wants_pictures(self) -> bool:
        watched = self._images.get_subscription_count() or self._infos.get_subscription_count()
        return self._enabled and bool(watched)

    def _on_camera_state(self, state: Any) -> None:
        self._enabled = state.enabled

    def on_time(self, stamp: int) -> None:
        message = Clock()
        write_stamp(message.clock, stamp)
        self._clock.publish(message)

    def on_picture(self, stamp: int, rgb: bytes) -> None:
        header = self._info.header = Header(frame_id=self._frame)
        write_stamp(header.stamp, stamp)
        bgr = np.frombuffer(rgb, np.uint8).reshape(HEIGHT, WIDTH, 3)[:, :, ::-1]
        jpeg = array.array("B", cv2.imencode(".jpg", bgr)[1].tobytes())
        self._infos.publish(self._info)
        self._images.publish(CompressedImage(header=header, format="jpeg", data=jpeg))
