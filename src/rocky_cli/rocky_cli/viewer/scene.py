"""Turns the messages that rviz2 would show into Rerun's terms."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import Any

import rerun as rr
import rerun.blueprint as layout
from visualization_msgs.msg import Marker

from rocky_common.meshes import mesh_file
from rocky_common.names.body import BASE_FRAME
from rocky_motion.kinematics import description, rotations
from rocky_motion.messages import read_pose

_PLOTS = {"head": ("roll", "pitch", "yaw", "body_yaw"), "antennas": description.ANTENNAS}


def blueprint() -> Any:
    eye = layout.EyeControls3D(position=(0.55, 0.3, 0.35), look_target=(0.06, 0.03, 0.17))
    robot = layout.Spatial3DView(
        name="Rocky",
        origin="robot",
        eye_controls=eye,
        background=(110, 120, 135),  # the antennas are black
        spatial_information=layout.SpatialInformation(target_frame=BASE_FRAME),
    )
    recent = rr.VisibleTimeRange(
        "log_time",
        start=rr.TimeRangeBoundary.cursor_relative(seconds=-15),
        end=rr.TimeRangeBoundary.cursor_relative(),
    )
    plots = [
        layout.TimeSeriesView(name=f"{name}, degrees", origin=name, time_ranges=recent)
        for name in _PLOTS
    ]
    side = layout.Vertical(layout.Spatial2DView(name="camera", origin="camera"), *plots)
    return layout.Blueprint(
        layout.Horizontal(robot, side, column_shares=[3, 2]), collapse_panels=True
    )


def show_description(message: Any) -> None:
    rr.log("robot", rr.ViewCoordinates.FLU, rr.CoordinateFrame(BASE_FRAME), static=True)
    copies = defaultdict(list)
    for visual in description.visuals(message.data):
        copies[visual.link, visual.url, visual.colour].append(visual)
    for number, ((link, url, colour), visuals) in enumerate(copies.items()):
        file = mesh_file(url)
        placed = rr.InstancePoses3D(
            translations=[each.position for each in visuals],
            quaternions=[rotations.quaternion(*each.angles) for each in visuals],
        )
        mesh = rr.Asset3D(path=file, albedo_factor=colour)
        path = f"robot/links/{link}/{file.stem}_{number}"
        rr.log(path, mesh, placed, rr.CoordinateFrame(link), static=True)


def show_frames(message: Any, *, static: bool = False) -> None:
    for frame in message.transforms:
        turn = frame.transform.rotation
        transform = rr.Transform3D(
            translation=_xyz(frame.transform.translation),
            quaternion=(turn.x, turn.y, turn.z, turn.w),
            child_frame=_link(frame.child_frame_id),
            parent_frame=_link(frame.header.frame_id),
        )
        rr.log(["tf", _link(frame.child_frame_id)], transform, static=static)


def show_markers(message: Any) -> None:
    for marker in message.markers:
        points = [_xyz(point) for point in marker.points]
        tint = marker.color
        style = {"colors": [(tint.r, tint.g, tint.b, tint.a)], "radii": marker.scale.x / 2}
        if marker.action != Marker.ADD:
            shape = rr.Points3D([]), rr.Arrows3D(vectors=[])
        elif marker.type == Marker.ARROW:
            vector = [end - start for start, end in zip(*points, strict=True)]
            shape = rr.Points3D([]), rr.Arrows3D(origins=points[:1], vectors=[vector], **style)
        else:
            shape = rr.Points3D(points, **style), rr.Arrows3D(vectors=[])
        frame = rr.CoordinateFrame(_link(marker.header.frame_id))
        rr.log(["robot", "markers", marker.ns], *shape, frame)


def show_picture(message: Any) -> None:
    kind = "image/png" if "png" in message.format else "image/jpeg"
    rr.log("camera", rr.EncodedImage(contents=bytes(message.data), media_type=kind))


def plot(message: Any, series: str) -> None:
    pose = read_pose(message)
    for name, axes in _PLOTS.items():
        for axis in axes:
            rr.log(f"{name}/{axis}_{series}", rr.Scalars(math.degrees(getattr(pose, axis))))


def _link(frame_id: str) -> str:
    """The URDF names its links without the namespace's prefix."""
    return frame_id.rpartition("/")[2]


def _xyz(vector: Any) -> tuple[float, float, float]:
    return vector.x, vector.y, vector.z
