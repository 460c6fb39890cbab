"""Motion, the body, and whatever simulates or shows it."""

from __future__ import annotations

import shlex
import shutil
from dataclasses import replace
from pathlib import Path

from ament_index_python.packages import get_package_share_path

from rocky_bringup.graph.description import (
    Argument,
    Arguments,
    Host,
    Node,
    Process,
    Program,
    ros_arguments,
)
from rocky_bringup.simulators import vendor_daemon
from rocky_common import network, paths
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError
from rocky_common.parameters import Value
from rocky_common.whole_files import write_whole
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
    Argument("rviz", "false", "also open rviz2", choices=("true", "false")),
)
SETTINGS: dict[str, type] = {"motion": MotionSettings, "body": BodySettings}


def processes(arguments: Arguments) -> list[Process]:
    shown = arguments["rviz"] == "true" and Host.PC.is_here(arguments)
    moving = _moving(arguments) if Host.ROBOT.is_here(arguments) else []
    return [
        *([_rviz(arguments)] if shown else []),
        *(replace(each, host=Host.ROBOT) for each in moving),
    ]


def _moving(arguments: Arguments) -> list[Process]:
    daemon = DaemonAddress.parse(arguments["robot_host"])
    programs = []
    body: dict[str, Value] = {"backend": arguments["body"]}
    if arguments["body"] == "mujoco":
        daemon = DaemonAddress(network.LOOPBACK, network.free_port())
        programs.append(vendor_daemon.program(daemon.port))
    elif arguments["body"] == "gazebo":
        from rocky_bringup.simulators import gazebo  # it imports NumPy, which is slow

        programs += gazebo.programs(arguments["namespace"])
        body["gazebo_python"] = shlex.join(gazebo.inside("python", arguments["namespace"]))
    return [
        *programs,
        Node("rocky_motion", "motion", clock(arguments)),
        Node("rocky_motion", "body", {**body, "robot_host": str(daemon), **clock(arguments)}),
    ]


def clock(arguments: Arguments) -> dict[str, Value]:
    """The parameters of a node whose stamps must agree with those of TF and the camera."""
    return {"use_sim_time": arguments["body"] == "gazebo"}


def optional_packages(arguments: Arguments) -> list[str]:
    """The sets in env/requirements that these arguments need beyond the usual ones."""
    backends = {arguments.get(part) for part in ("body", "audio", "camera")}
    if DaemonAddress.parse(arguments["robot_host"]).through_app:
        backends.discard("reachy")  # the SDK is then on the robot alone
    if not (Host.ROBOT.is_here(arguments) and backends & {"reachy", "mujoco"}):
        return []
    vendor_daemon.check_sdk_can_be_built()
    return ["reachy"]


def _rviz(arguments: Arguments) -> Program:
    if not shutil.which("rviz2"):
        raise RockyError("rviz2 needs a sourced ROS 2; without one, run `./rocky view` beside him")
    shipped = get_package_share_path("rocky_bringup") / "rviz" / "rocky.rviz"
    namespace = arguments["namespace"]
    layout = shipped if namespace == "/" else _prefixed_layout(shipped, namespace)
    simulated = f"use_sim_time:={str(clock(arguments)['use_sim_time']).lower()}"
    command = ("rviz2", "--display-config", str(layout), *ros_arguments(namespace), "-p", simulated)
    return Program("rviz2", command, niceness=10, restart=False)


def _prefixed_layout(shipped: Path, namespace: str) -> Path:
    """A copy with the frame prefix in it, since rviz2 has no option for the robot model's."""
    prefix = namespace.lstrip("/")
    text = shipped.read_text().replace("Fixed Frame: ", f"Fixed Frame: {prefix}/")
    copy = paths.cache() / "rviz" / prefix / shipped.name
    write_whole(copy, text.replace('TF Prefix: ""', f"TF Prefix: {prefix}").encode())
    return copy
