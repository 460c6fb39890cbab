"""How quickly and calmly the head settles on a face, in closed loop through the whole graph."""

from __future__ import annotations

import math
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil
from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Vector3

from rocky_benchmarks.camera_rig import CameraRig
from rocky_benchmarks.sight_scenes import PortraitScene
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.names import body
from rocky_interfaces.msg import Gaze
from rocky_vision.optics import Array, HeadPose, angle_between, angles, heading

SETTLED = 3.0  # degrees
SIDES = {"left": (35, 0), "right": (-35, 0), "above": (0, 35), "below": (0, -35)}
_WATCHED_FOR = 3.0  # s


@dataclass(frozen=True)
class Response:
    settled_after: float  # s from when the face appeared
    overshoot: float  # as a share of the turn
    error: float  # degrees, at the end


def off_axis(head: HeadPose, face: Array) -> float:
    """Degrees between the camera's axis and a point."""
    towards = face - head.camera_position
    return math.degrees(angle_between(head.forward, towards / np.linalg.norm(towards)))


def face_forward(client: Client, rig: CameraRig) -> None:
    """Afterwards he has no face in mind, provided that none is in the scene."""

    def is_forward() -> bool:
        ahead = Gaze(source=Gaze.REQUEST, direction=Vector3(x=1.0), hold=Duration(sec=5))
        client.publish(body.GAZE, ahead)
        return angle_between(rig.head()[1].forward, heading(0, 0)) < math.radians(1.5)

    rig.until(is_forward, "him to face forward")
    rig.run_for(rig.delay + 0.3)
    client.publish(body.GAZE, Gaze(source=Gaze.REQUEST))


def respond(rig: CameraRig, room: PortraitScene, left: float, up: float) -> Response:
    direction = heading(math.radians(left), math.radians(up))
    face, first = room.place(direction), len(rig.states) - 1
    rig.run_for(_WATCHED_FOR)
    room.place(None)
    path = [rig.head(index) for index in range(first, len(rig.states))]
    errors = [off_axis(head, face) for _, head in path]
    outside = max(index for index, error in enumerate(errors) if error > SETTLED)
    after = path[outside + 1][0] - path[0][0] if outside + 1 < len(path) else math.inf
    step = np.radians([left, up])
    past = max(
        np.subtract(angles(head.forward), angles(face - head.camera_position)) @ step
        for _, head in path
    )
    return Response(after, max(0.0, past / (step @ step)), errors[-1])


def measure() -> None:
    with tempfile.TemporaryDirectory() as folder:
        room = PortraitScene(Path(folder))
    with running_graph(models="scripted") as graph, Client() as client:
        children = psutil.Process(graph.process.pid).children(recursive=True)
        vision = next(p for p in children if any(w.endswith("/vision") for w in p.cmdline()))
        print(f"vision without pictures: {_load(vision, lambda: time.sleep(3)):.1%} of a core")
        rig = CameraRig(client, room.scene.render)
        rig.run_for(1)
        print(f"  without a face: {_load(vision, lambda: rig.run_for(4)):.1%}")
        room.place(heading(0, 0))
        print(f"  following a face: {_load(vision, lambda: rig.run_for(4)):.1%}")
        room.place(None)
        print("face 35°  delay   within 3° after  overshoot  final error")
        for rig.delay in (0.0, 0.3):
            for side, place in SIDES.items():
                face_forward(client, rig)
                got = respond(rig, room, *place)
                print(
                    f"{side:8}  {rig.delay:.1f} s   {got.settled_after:13.2f} s"
                    f"  {got.overshoot:9.1%}  {got.error:10.1f}°"
                )
    room.scene.close()


def _load(process: psutil.Process, work: Callable[[], object]) -> float:
    process.cpu_percent()
    work()
    return process.cpu_percent() / 100
