"""The body part of the graph."""

from __future__ import annotations

from rocky_bringup.graph.description import Argument, Arguments, Node, Process
from rocky_motion.body.settings import BACKENDS, BodySettings
from rocky_motion.motion.settings import MotionSettings

ARGUMENTS: tuple[Argument, ...] = (
    Argument(
        "body",
        "kinematic",
        "what moves",
        choices=BACKENDS,
        hardware_default="reachy",
        stand_ins=("kinematic", "mujoco", "gazebo"),
    ),
    Argument(
        "robot_host",
        "127.0.0.1",
        "the robot's daemon as HOST or HOST:PORT; reachy-mini.local for a Wireless",
    ),
)
SETTINGS: dict[str, type] = {"motion": MotionSettings, "body": BodySettings}


def processes(arguments: Arguments) -> list[Process]:
    body = {"backend": arguments["body"], "robot_host": arguments["robot_host"]}
    return [Node("rocky_motion", "motion"), Node("rocky_motion", "body", body)]


def optional_packages(arguments: Arguments) -> list[str]:
    """The sets in env/requirements that these arguments need beyond the usual ones."""
    backends = {arguments.get(part) for part in ("body", "audio", "camera")}
    return ["reachy"] if backends & {"reachy", "mujoco"} else []
