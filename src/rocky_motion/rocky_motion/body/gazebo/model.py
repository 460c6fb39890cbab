"""The robot as a Gazebo model.

Gazebo cannot simulate the neck's closed linkage. The head rides on six joints in series instead,
one for each number of a `Pose`, and the neck's motor angles are worked out from where it gets to.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import atan
from pathlib import Path
from xml.sax.saxutils import escape

import numpy as np

from rocky_common.meshes import mesh_file
from rocky_common.names.body import CAMERA_FRAME
from rocky_motion.kinematics import description, rotations
from rocky_motion.kinematics.neck import HEAD_HEIGHT
from rocky_motion.kinematics.pose import REST, Pose

JOINTS = Pose._fields
COMMAND_TOPIC = "/rocky/command/{}"
STATE_TOPIC = "/rocky/joint_state"
CAMERA_TOPIC = "/rocky/camera"
WIDTH, HEIGHT, FOCAL_LENGTH = 640, 360, 275.0  # px; the Wireless's camera at half its size

_NECK = {
    "x": "1 0 0",
    "y": "0 1 0",
    "z": "0 0 1",
    "yaw": "0 0 1",
    "pitch": "0 1 0",
    "roll": "1 0 0",
}
_ROBOT_FLAG = 1  # the camera leaves out what carries it, which spares the software renderer


def write_model(folder: Path) -> None:
    """Make model://rocky_robot, for a simulator that has `folder` on its resource path."""
    model = folder / "rocky_robot"
    model.mkdir(parents=True, exist_ok=True)
    (model / "model.config").write_text(
        '<model><name>rocky</name><sdf version="1.9">model.sdf</sdf></model>'
    )
    (model / "model.sdf").write_text(_sdf())


def _sdf() -> str:
    urdf = description.joints()
    waist, head = urdf["yaw_body"], urdf["head_frame"]
    drawn = list(description.visuals(description.urdf()))

    def link(name: str, pose: str, drawn_as: str = "", more: str = "") -> str:
        visuals = "".join(_visual(n, each) for n, each in enumerate(drawn) if each.link == drawn_as)
        inertia = "<inertia><ixx>1e-4</ixx><iyy>1e-4</iyy><izz>1e-4</izz></inertia>"
        mass = f"<inertial><mass>0.05</mass>{inertia}</inertial>"
        return f'<link name="{name}">{pose}{mass}{visuals}{more}</link>\n'

    parts = [
        link("base", "", waist.parent),
        '<joint name="desk" type="fixed"><parent>world</parent><child>base</child></joint>',
        link("body_yaw_link", _pose(waist.position, waist.angles), waist.child),
        _servo("body_yaw", "base", "0 0 1"),
    ]
    parent = "base"
    for name, axis in _NECK.items():
        parts += [link(f"{name}_link", _pose((0, 0, HEAD_HEIGHT))), _servo(name, parent, axis)]
        parent = f"{name}_link"
    platform = np.linalg.inv(rotations.transform(head.position, head.angles)).tolist()
    placed = _pose([row[3] for row in platform[:3]], rotations.matrix_angles(platform), parent)
    parts += [
        link("head", placed, head.parent, _camera(urdf["camera_frame"])),
        f'<joint name="skull" type="fixed"><parent>{parent}</parent><child>head</child></joint>',
    ]
    for name, outward in zip(description.ANTENNAS, ("0 0 1", "0 0 -1"), strict=True):
        mount = _pose(urdf[name].position, urdf[name].angles, "head")
        parts += [link(f"{name}_link", mount, urdf[name].child), _servo(name, "head", outward)]
    return f"""<sdf version="1.9"><model name="rocky">{"".join(parts)}
      <plugin filename="gz-sim-joint-state-publisher-system"
              name="gz::sim::systems::JointStatePublisher"><topic>{STATE_TOPIC}</topic></plugin>
    </model></sdf>"""


def _servo(name: str, parent: str, axis: str) -> str:
    kind, speed = ("prismatic", 0.3) if name in "xyz" else ("revolute", 14.0)
    return f"""
      <joint name="{name}" type="{kind}">
        <parent>{parent}</parent><child>{name}_link</child><axis><xyz>{axis}</xyz></axis>
      </joint>
      <plugin filename="gz-sim-joint-position-controller-system"
              name="gz::sim::systems::JointPositionController">
        <joint_name>{name}</joint_name><topic>{COMMAND_TOPIC.format(name)}</topic>
        <initial_position>{getattr(REST, name)}</initial_position>
        <use_velocity_commands>true</use_velocity_commands><cmd_max>{speed}</cmd_max>
      </plugin>"""


def _camera(mount: description.Joint) -> str:
    return f"""
      <sensor name="{CAMERA_FRAME}" type="camera">
        {_pose(mount.position, mount.angles)}
        <topic>{CAMERA_TOPIC}</topic><update_rate>5</update_rate>
        <camera>
          <horizontal_fov>{2 * atan(WIDTH / 2 / FOCAL_LENGTH)}</horizontal_fov>
          <image>
            <width>{WIDTH}</width><height>{HEIGHT}</height><anti_aliasing>0</anti_aliasing>
          </image>
          <clip><near>0.02</near><far>10</far></clip>
          <visibility_mask>{0xFFFF ^ _ROBOT_FLAG}</visibility_mask>
        </camera>
      </sensor>"""


def _visual(number: int, visual: description.Visual) -> str:
    colour = _words(visual.colour)
    return f"""
      <visual name="part_{number}">
        {_pose(visual.position, visual.angles)}
        <geometry><mesh><uri>{escape(str(mesh_file(visual.url)))}</uri></mesh></geometry>
        <material><ambient>{colour}</ambient><diffuse>{colour}</diffuse></material>
        <visibility_flags>{_ROBOT_FLAG}</visibility_flags>
      </visual>"""


def _pose(position: Iterable[float], angles: Iterable[float] = (0, 0, 0), frame: str = "") -> str:
    return f'<pose relative_to="{frame}">{_words([*position, *angles])}</pose>'


def _words(numbers: Iterable[float]) -> str:
    return " ".join(map(str, numbers))
