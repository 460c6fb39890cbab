"""What he attends to, drawn for rviz2 and `rocky view`."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, sin
from typing import Any

from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Point, Vector3
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from rocky_motion.kinematics.neck import HEAD_HEIGHT
from rocky_motion.kinematics.pose import Pose
from rocky_motion.motion.attention import Target, bearing

REACH = 0.5  # m at which a bare direction is drawn
VOICE_SHOWN = 2.0  # s

_COLOURS = {
    "gaze": (0.2, 0.6, 1.0),
    "gaze_target": (1.0, 0.8, 0.1),
    "sound_direction": (0.2, 0.8, 0.4),
    "faces": (1.0, 0.4, 0.6),
}


def draw(
    header: Header,
    pose: Pose,
    target: Target | None,
    voice: tuple[float, float] | None,
    faces: Sequence[Any],
) -> MarkerArray:
    """Always the same four markers; one with nothing to show is deleted."""
    head = _along(pose, 0.0, 0.0, 0.0)
    seen = [
        _along(pose, *towards, face.distance if 0 < face.distance < 100 else REACH)
        for face in faces
        if (towards := bearing(face.direction.x, face.direction.y, face.direction.z))
    ]
    aim = [_along(pose, target.yaw, target.pitch, REACH)] if target else []
    heard = [head, _along(pose, voice[0], 0, 0.3)] if voice and voice[1] < VOICE_SHOWN else []
    arrow = (0.005, 0.015, 0.025)
    shapes = (
        ("gaze", Marker.ARROW, arrow, [head, _along(pose, pose.yaw, pose.pitch, 0.4)]),
        ("gaze_target", Marker.SPHERE_LIST, (0.03,) * 3, aim),
        ("sound_direction", Marker.ARROW, arrow, heard),
        ("faces", Marker.SPHERE_LIST, (0.12,) * 3, seen),
    )
    return MarkerArray(markers=[_marker(header, *shape) for shape in shapes])


def _along(pose: Pose, yaw: float, pitch: float, distance: float) -> Point:
    return Point(
        x=pose.x + distance * cos(pitch) * cos(yaw),
        y=pose.y + distance * cos(pitch) * sin(yaw),
        z=pose.z + HEAD_HEIGHT - distance * sin(pitch),
    )


def _marker(
    header: Header, name: str, kind: int, size: Sequence[float], points: list[Point]
) -> Marker:
    red, green, blue = _COLOURS[name]
    return Marker(
        header=header,
        ns=name,
        type=kind,
        action=Marker.ADD if points else Marker.DELETE,
        scale=Vector3(x=size[0], y=size[1], z=size[2]),
        color=ColorRGBA(r=red, g=green, b=blue, a=0.9),
        lifetime=Duration(sec=1),
        points=points,
    )
