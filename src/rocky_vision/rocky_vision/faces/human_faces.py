"""Publishes the faces in view under /humans/faces, with their TF frames, as REP-155 lays down."""

from __future__ import annotations

import array
import math
import threading
import time
from collections.abc import Sequence
from typing import Any

import cv2
from geometry_msgs.msg import Quaternion, Transform, TransformStamped, Vector3
from hri_msgs.msg import IdsList, NormalizedRegionOfInterest2D
from sensor_msgs.msg import Image
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage

from rocky_common.names import body, humans
from rocky_common.node import Endpoints
from rocky_vision.faces.choice import Sighting
from rocky_vision.faces.identities import FaceIds
from rocky_vision.optics import HEAD_HEIGHT, angles
from rocky_vision.view import Box, View

_SIDE = 128  # pixels of a cropped face: the REP's default
_OPTICAL = Quaternion(x=-0.5, y=0.5, z=-0.5, w=0.5)  # z along the parent's x


class HumanFaces:
    def __init__(self, node: Endpoints) -> None:
        self._node, self._ids = node, FaceIds()
        self._tracked, self._tf = node.publisher(humans.FACES), node.publisher(body.TF)
        self._publishers: dict[str, list[Any]] = {}  # by face: its region, and its picture
        self._lock = threading.Lock()
        # Faces must also go when pictures stop, and libhri's readers are not latched.
        node.create_timer(1.0, self._publish_tracked)

    def see(self, view: View, sightings: Sequence[Sighting], header: Header) -> None:
        """`sightings` are those of `view.faces`. `header` is the picture's, in base_link."""
        with self._lock:
            ids = self._ids.see(sightings, time.monotonic())
            is_new = ids.values() - self._publishers.keys()
            for name in is_new:
                topics = (humans.FACE_REGION, humans.FACE_PICTURE)
                self._publishers[name] = [self._node.publisher(humans.of(x, name)) for x in topics]
            for box, face in zip(view.faces, sightings, strict=True):
                if face in ids:
                    self._publish_face(ids[face], box, view, header)
        if is_new:
            self._publish_tracked()
        if ids and self._tf.get_subscription_count():
            frames = [x for face, name in ids.items() for x in self._frames(name, face, header)]
            self._tf.publish(TFMessage(transforms=frames))

    def _publish_tracked(self) -> None:
        with self._lock:
            tracked = self._ids.tracked(time.monotonic())
            for gone in self._publishers.keys() - tracked:
                for publisher in self._publishers.pop(gone):
                    self._node.destroy_publisher(publisher)
            self._tracked.publish(IdsList(header=self._node.header(), ids=tracked))

    def _publish_face(self, name: str, box: Box, view: View, header: Header) -> None:
        regions, pictures = self._publishers[name]
        header = Header(stamp=header.stamp, frame_id=self._node.frame(body.CAMERA_FRAME))
        height, width = view.picture.shape[:2]
        rows, columns = box.grown(0)
        if regions.get_subscription_count():
            corners = {"xmin": columns.start / width, "xmax": min(1.0, columns.stop / width)}
            corners |= {"ymin": rows.start / height, "ymax": min(1.0, rows.stop / height)}
            regions.publish(NormalizedRegionOfInterest2D(header=header, c=1.0, **corners))
        if pictures.get_subscription_count() and (face := view.picture[rows, columns]).size:
            pictures.publish(cropped_image(face, header))

    def _frames(self, name: str, face: Sighting, header: Header) -> list[TransformStamped]:
        """The detectors find faces from the front, so each is taken to be facing him."""
        x, y, z = map(float, face.direction * face.distance)
        half_turn = (angles(face.direction)[0] + math.pi) / 2
        pose = Transform(
            translation=Vector3(x=x, y=y, z=z + HEAD_HEIGHT),
            rotation=Quaternion(z=math.sin(half_turn), w=math.cos(half_turn)),
        )
        on_face = Header(stamp=header.stamp, frame_id=self._node.frame(f"face_{name}"))
        frames = {
            f"face_{name}": (header, pose),
            f"gaze_{name}": (on_face, Transform(rotation=_OPTICAL)),
            f"person_{humans.anonymous_person(name)}": (header, pose),
        }
        return [
            TransformStamped(header=parent, child_frame_id=self._node.frame(child), transform=it)
            for child, (parent, it) in frames.items()
        ]


def cropped_image(face: Any, header: Header) -> Image:
    """Scaled, centred and padded with black. In BGR: libhri hands its users the bare pixels."""
    height, width = face.shape[:2]
    down, across = max(0, width - height) // 2, max(0, height - width) // 2
    square = cv2.copyMakeBorder(face, down, down, across, across, cv2.BORDER_CONSTANT)
    data = array.array("B", cv2.resize(square, (_SIDE, _SIDE))[..., ::-1].tobytes())
    return Image(
        header=header, height=_SIDE, width=_SIDE, encoding="bgr8", step=3 * _SIDE, data=data
    )
