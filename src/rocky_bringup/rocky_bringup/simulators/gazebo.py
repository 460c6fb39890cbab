"""Gazebo from conda-forge, running the desk world."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from ament_index_python.packages import get_package_share_path

from rocky_bringup.graph.description import Program
from rocky_common import claims, network, paths
from rocky_common.errors import RockyError
from rocky_models import conda
from rocky_motion.body.gazebo.model import write_model

_PACKAGES = ("gz-sim=10", "gz-transport-python", "gz-msgs-python", "python=3.11")
_ACTIVATE = 'for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do . "$script"; done'


def programs(namespace: str = "/") -> list[Program]:
    """The server, and a virtual screen for its camera where there is no real one."""
    folder = paths.cache() / "gazebo"
    variables = {"GZ_SIM_RESOURCE_PATH": str(folder / "models"), "GZ_HOMEDIR": str(folder)}
    screens = []
    if not os.environ.get("DISPLAY"):
        if not shutil.which("Xvfb"):
            raise RockyError("Gazebo's camera needs a display: sudo apt install xvfb")
        variables["DISPLAY"] = f":{network.free_port()}"  # any number that no other screen has
        xvfb = ("Xvfb", variables["DISPLAY"], "-nolisten", "tcp", "-screen", "0", "64x64x24")
        screens.append(Program("screen", xvfb, log=folder / "screen.log"))
    write_model(folder / "models")
    world = get_package_share_path("rocky_bringup") / "worlds" / "desk.sdf"
    # Once its screen has gone it can hang on the way out, and it has nothing to save.
    impatient = ("timeout", "--foreground", "--kill-after=1", "0")
    command = (*impatient, *inside("gz", namespace), "sim", "-s", "-r", str(world))
    return [*screens, Program("gazebo", command, variables, log=folder / "server.log")]


def inside(program: str, namespace: str = "/") -> tuple[str, ...]:
    """The command for one of Gazebo's own programs, apart from ROS's libraries and settings."""
    prefix: Path = conda.install("gazebo", _PACKAGES, "use body:=mujoco")
    return (
        *("env", "-u", "LD_LIBRARY_PATH", "-u", "PYTHONPATH", "-u", "GZ_CONFIG_PATH"),
        f"CONDA_PREFIX={prefix}",
        f"GZ_IP={network.LOOPBACK}",
        f"GZ_PARTITION=rocky{claims.domain()}{namespace.rstrip('/').replace('/', '-')}",
        *("bash", "-c", f'PATH="$CONDA_PREFIX/bin:$PATH"; {_ACTIVATE}; exec "$@"', "gazebo"),
        program,
    )
