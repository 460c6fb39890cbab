"""The network settings of the graph, and of anything that talks to it."""

from __future__ import annotations

import os
import socket
from pathlib import Path

from ament_index_python.packages import get_package_share_path

LOOPBACK = "127.0.0.1"


def config_file(name: str) -> Path:
    return Path(get_package_share_path("rocky_bringup"), "config", name)


def variables() -> dict[str, str]:
    """Environment variables that keep DDS on loopback and every library's telemetry off."""
    profile = str(config_file("loopback.xml"))
    direct = ",".join(filter(None, [os.environ.get("no_proxy"), LOOPBACK, "localhost"]))
    return {
        "RMW_IMPLEMENTATION": "rmw_fastrtps_cpp",
        # The first name is Jazzy's, the second that of later releases.
        "FASTRTPS_DEFAULT_PROFILES_FILE": profile,
        "FASTDDS_DEFAULT_PROFILES_FILE": profile,
        # Any other range makes ROS add transports of its own.
        "ROS_AUTOMATIC_DISCOVERY_RANGE": "SYSTEM_DEFAULT",
        "ROS_LOCALHOST_ONLY": "",
        "DO_NOT_TRACK": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "ORT_DISABLE_TELEMETRY": "1",
        # A proxy meant for downloads must not be sent what is said to Rocky.
        "no_proxy": direct,
    }


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])
