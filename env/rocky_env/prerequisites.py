"""What set-up cannot install by itself, each with the one line that says how to."""

from __future__ import annotations

import os
import platform
import shutil

from rocky_env import layout
from rocky_env.steps import SetupError


def check() -> None:
    """Raise for the first thing that this machine lacks."""
    if layout.USES_WHEELS and platform.machine() != "x86_64":
        raise SetupError(
            "ROS 2 wheels exist for x86-64 only: install ROS 2 Jazzy "
            "(https://docs.ros.org/en/jazzy/Installation.html) and source it"
        )
    if shutil.which(os.environ.get("CXX", "c++")) is None:
        raise SetupError("a C++ compiler is missing: sudo apt install g++")
