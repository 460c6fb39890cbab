"""The head camera in a MuJoCo scene, drawn from the pose that the body measures."""

from __future__ import annotations

from pathlib import Path

from rclpy.node import Node

from rocky_common.names.body import CAMERA_FRAME
from rocky_common.polling import Polled
from rocky_vision.camera.backends import Capture
from rocky_vision.camera.scene import DESK, LENS, Scene, read_scene
from rocky_vision.head_track import MEASUREMENTS, HeadTrack


class SimulatedCamera:
    frame_id = CAMERA_FRAME

    def __init__(self, node: Node, scene: str) -> None:
        self._scene = Scene(read_scene(Path(scene).expanduser() if scene else DESK))
        self._states = Polled(node, MEASUREMENTS)

    def read(self) -> Capture | None:
        track = HeadTrack()
        while taken := self._states.take():
            track.add(taken[0])
        if track.latest is None:
            return None
        return Capture(self._scene.render(track.at(track.latest)), LENS, track.latest)

    def close(self) -> None:
        self._states.close()
        self._scene.close()
