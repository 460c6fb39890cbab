"""What the page needs of a URDF to draw it: the joints, and the meshes that can be seen."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

# Screws, plugs, motors and ball joints: three quarters of the triangles, and all inside the shell.
_HIDDEN = re.compile(r"phs_|bts2_|b3b_|dc15_|bearing_|5w_speaker|arducam|stewart_link_ball")

Numbers = tuple[float, ...]


@dataclass(frozen=True)
class Joint:
    name: str
    parent: str
    child: str
    xyz: Numbers
    rpy: Numbers
    axis: Numbers


@dataclass(frozen=True)
class Part:
    link: str
    mesh: str  # a file's name, with no folder
    xyz: Numbers
    rpy: Numbers
    rgba: Numbers


@dataclass(frozen=True)
class RobotModel:
    joints: list[Joint]
    parts: list[Part]


def read_urdf(text: str) -> RobotModel:
    robot = ElementTree.fromstring(text)
    joints = [
        Joint(
            joint.attrib["name"],
            _attribute(joint, "parent", "link"),
            _attribute(joint, "child", "link"),
            *_origin(joint),
            _numbers(joint, "axis", "xyz", "1 0 0"),
        )
        for joint in robot.findall("joint")
    ]
    parts = [
        Part(
            link.attrib["name"],
            mesh,
            *_origin(visual),
            _numbers(visual, "material/color", "rgba", "0.8 0.8 0.8 1"),
        )
        for link in robot.findall("link")
        for visual in link.findall("visual")
        if (mesh := PurePosixPath(_attribute(visual, "geometry/mesh", "filename")).name)
        and not _HIDDEN.match(mesh)
    ]
    return RobotModel(joints, parts)


def _origin(element: Element) -> tuple[Numbers, Numbers]:
    return _numbers(element, "origin", "xyz", "0 0 0"), _numbers(element, "origin", "rpy", "0 0 0")


def _numbers(element: Element, path: str, name: str, default: str) -> Numbers:
    return tuple(map(float, (_attribute(element, path, name) or default).split()))


def _attribute(element: Element, path: str, name: str) -> str:
    found = element.find(path)
    return "" if found is None else found.get(name, "")
