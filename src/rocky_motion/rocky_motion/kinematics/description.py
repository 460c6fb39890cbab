"""The robot's URDF, from the reachy-mini wheel, made fit to publish."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree

from rocky_common import paths
from rocky_common.meshes import mesh_file
from rocky_common.names.body import BASE_FRAME

_URDF = "descriptions/reachy_mini/urdf/robot_no_collision.urdf"
_FOOT = "body_foot_3dprint"

STEWART = tuple(f"stewart_{number}" for number in range(1, 7))
ANTENNAS = ("right_antenna", "left_antenna")
MOTORS = ("yaw_body", *STEWART, *ANTENNAS)


@dataclass(frozen=True)
class Joint:
    name: str
    parent: str
    child: str
    position: tuple[float, ...]
    angles: tuple[float, ...]
    axis: tuple[float, ...] | None  # None if it is fixed
    lower: float = 0.0
    upper: float = 0.0
    speed: float = 0.0


@dataclass(frozen=True)
class Visual:
    link: str
    url: str
    position: tuple[float, ...]
    angles: tuple[float, ...]
    colour: tuple[float, ...]  # RGBA, 0 to 1


def urdf() -> str:
    """The text of /robot_description, with file:// URLs that rviz2 can load."""
    robot = _robot()
    meshes = list(robot.iter("mesh"))
    urls = {name: mesh_file(name).as_uri() for name in {m.attrib["filename"] for m in meshes}}
    for mesh in meshes:
        mesh.set("filename", urls[mesh.attrib["filename"]])
    return ElementTree.tostring(robot, encoding="unicode")


@cache
def joints() -> dict[str, Joint]:
    return {each.attrib["name"]: _joint(each) for each in _robot().findall("joint")}


def visuals(text: str) -> Iterator[Visual]:
    """Every mesh that the URDF `text` draws."""
    for link in ElementTree.fromstring(text).findall("link"):
        for visual in link.findall("visual/geometry/mesh/../.."):
            parts = {child.tag: child.attrib for child in visual.iter()}
            yield Visual(
                link.attrib["name"],
                parts["mesh"]["filename"],
                _numbers(parts["origin"]["xyz"]),
                _numbers(parts["origin"]["rpy"]),
                _numbers(parts["color"]["rgba"]),
            )


def _numbers(text: str) -> tuple[float, ...]:
    return tuple(map(float, text.split()))


def _robot() -> ElementTree.Element:
    robot = ElementTree.parse(paths.wheel_file("reachy_mini", _URDF)).getroot()
    ElementTree.SubElement(robot, "link", name=BASE_FRAME)
    mount = ElementTree.SubElement(robot, "joint", name="base", type="fixed")
    ElementTree.SubElement(mount, "origin", xyz="0 0 0", rpy="0 0 0")
    ElementTree.SubElement(mount, "parent", link=BASE_FRAME)
    ElementTree.SubElement(mount, "child", link=_FOOT)
    # The vendor's file counts the antennas the other way round from the vendor's motors.
    for name in ANTENNAS:
        for axis in robot.findall(f"joint[@name='{name}']/axis"):
            axis.set("xyz", "0 0 -1")
    return robot


def _joint(element: ElementTree.Element) -> Joint:
    parts = {child.tag: child.attrib for child in element}
    limit = [float(parts.get("limit", {}).get(key, 0)) for key in ("lower", "upper", "velocity")]
    return Joint(
        element.attrib["name"],
        parts["parent"]["link"],
        parts["child"]["link"],
        _numbers(parts["origin"]["xyz"]),
        _numbers(parts["origin"]["rpy"]),
        None if element.attrib["type"] == "fixed" else _numbers(parts["axis"]["xyz"]),
        *limit,
    )
