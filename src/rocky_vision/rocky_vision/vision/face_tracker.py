"""Publishes the faces in each view, and asks motion to look at one of them."""

from __future__ import annotations

import time
from dataclasses import replace

from geometry_msgs.msg import Vector3
from rclpy.duration import Duration

from rocky_common.names import body, sound
from rocky_common.node import Endpoints
from rocky_common.polling import Polled
from rocky_interfaces.msg import Face, Faces, Gaze
from rocky_vision.faces.choice import VOICE_FRESH, FaceChoice
from rocky_vision.faces.detectors import open_detector
from rocky_vision.faces.human_faces import HumanFaces
from rocky_vision.faces.locating import locate
from rocky_vision.faces.mount import Mount
from rocky_vision.optics import Array, angles
from rocky_vision.view import View


class FaceTracker:
    def __init__(self, node: Endpoints, face_model: str) -> None:
        self._node = node
        self._detect = open_detector(face_model)
        self._mount, self._choice = Mount(), FaceChoice()
        self._voices = Polled(node, sound.SOUND_DIRECTION)
        self._faces, self._gaze = node.publisher(body.FACES), node.publisher(body.GAZE)
        self._humans = HumanFaces(node)
        self._last = 0.0

    def see(self, view: View) -> View:
        """Returns the view with its faces, and with what is known of the camera's mount."""
        if not view.fixed:
            self._mount.observe(view)
        fixed = view.fixed or self._mount.fixed
        boxes = self._detect(view.picture)
        sightings = [locate(box, view, fixed=fixed) for box in boxes]
        self._listen(view)

        header = self._node.header(body.BASE_FRAME)
        age = Duration(seconds=time.monotonic() - view.taken)
        if chosen := self._choice.choose(sightings, view.taken):
            towards = vector(chosen.direction)
            gaze = Gaze(header=header, source=Gaze.FACE, direction=towards, age=age.to_msg())
            self._gaze.publish(gaze)
        header.stamp = (self._node.get_clock().now() - age).to_msg()
        faces = [Face(direction=vector(one.direction), distance=one.distance) for one in sightings]
        self._faces.publish(Faces(header=header, faces=faces))
        view = replace(view, faces=tuple(boxes), fixed=fixed)
        self._humans.see(view, sightings, header)
        return view

    def _listen(self, view: View) -> None:
        taken = self._voices.take()
        # After a gap in the pictures, the waiting direction may be of any age.
        if taken and taken[0].speech and view.taken - self._last < VOICE_FRESH:
            from_head = self._node.local_frame(taken[0].header.frame_id) == body.HEAD_FRAME
            turned = angles(view.head.forward)[0] if from_head else 0.0
            self._choice.hear(taken[0].azimuth + turned, view.taken)
        self._last = view.taken


def vector(direction: Array) -> Vector3:
    x, y, z = map(float, direction)
    return Vector3(x=x, y=y, z=z)
