"""The vendor's daemon as a simulator, and what its SDK needs from the system."""

from __future__ import annotations

import shutil
import subprocess
import sys
from importlib.util import find_spec

from rocky_bringup.graph.description import Program
from rocky_common import network, paths
from rocky_common.daemon_address import SDK_MISSING
from rocky_common.errors import RockyError


def check_sdk_can_be_built() -> None:
    """The SDK pins a PyGObject that has no wheel, and that a system's own does not satisfy."""
    if find_spec("reachy_mini_motor_controller"):  # the set is installed already
        return
    query = ["pkg-config", "--exists", "cairo", "gobject-introspection-1.0"]
    if not shutil.which(query[0]) or subprocess.run(query, check=False).returncode:
        raise RockyError(
            "the robot's SDK needs system packages: sudo apt install pkg-config libcairo2-dev "
            "libgirepository1.0-dev gir1.2-gst-plugins-base-1.0 gir1.2-gst-plugins-bad-1.0 "
            "gstreamer1.0-plugins-good gstreamer1.0-plugins-bad gstreamer1.0-alsa "
            "(a robot on the network needs no SDK here: run `./rocky pair`)"
        )


def program(port: int, *, physics: bool = True) -> Program:
    """With `physics` it runs MuJoCo; without, its joints are wherever they were last sent."""
    if find_spec("mujoco") is None:
        raise RockyError(SDK_MISSING)
    folder = paths.cache() / "daemon"
    folder.mkdir(parents=True, exist_ok=True)
    command = (
        *(sys.executable, "-m", "reachy_mini.daemon.app.main"),
        *("--sim" if physics else "--mockup-sim", "--headless", "--no-media", "--no-nfc"),
        *("--fastapi-host", network.LOOPBACK, "--fastapi-port", str(port)),
        *("--no-preload-datasets", "--dataset-update-interval", "0"),
        *("--no-wake-up-on-start", "--no-goto-sleep-on-stop"),  # the body node does both
    )
    # A home of its own keeps it from the owner's Hugging Face login and installed robot apps.
    variables = {"HOME": str(folder), "HF_HUB_OFFLINE": "1", "DO_NOT_TRACK": "1"}
    return Program("daemon", command, variables, log=folder / "daemon.log")
