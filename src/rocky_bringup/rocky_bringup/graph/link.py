"""The way to the robot, and the link node if that is through the robot app."""

from __future__ import annotations

from rocky_bringup.graph.description import Argument, Arguments, Host, Node, Process
from rocky_common import network, paired_robot
from rocky_common.daemon_address import DaemonAddress

ARGUMENTS = (
    Argument(
        "robot_host",
        "",
        "the robot, as HOST or HOST:PORT; by default the paired one, or else this computer's",
    ),
)
SETTINGS: dict[str, type] = {}  # it lists the nodes that always run


def robot_host(arguments: Arguments) -> str:
    """The argument as the nodes get it, which begins with app:// if they are to use the app."""
    named = arguments["robot_host"]
    devices = {part for part in ("body", "audio", "camera") if arguments[part] == "reachy"}
    if not (devices and Host.ROBOT.is_here(arguments)):
        return named or network.LOOPBACK
    if not named:
        paired = paired_robot.load()
        return str(paired.address) if paired else network.LOOPBACK
    robot = DaemonAddress.parse(named)
    # Another machine's daemon can move the body, but only the app carries sound and pictures.
    direct = robot.is_local or (devices == {"body"} and not paired_robot.load())
    return named if direct else str(robot.app)


def processes(arguments: Arguments) -> list[Process]:
    if not DaemonAddress.parse(arguments["robot_host"]).through_app:
        return []
    return [Node("rocky_bridge", "link", {"robot_host": arguments["robot_host"]}, host=Host.ROBOT)]
