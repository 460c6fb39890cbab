"""What set-up cannot install by itself, each with the one line that says how to."""

from __future__ import annotations

import importlib.util
import os
import platform
import shutil
import sys
import sysconfig
from pathlib import Path

from rocky_env import layout
from rocky_env.steps import SetupError


def check() -> None:
    """Raise for the first thing that this machine lacks."""
    if layout.USES_WHEELS and (sys.platform, platform.machine()) != ("linux", "x86_64"):
        raise SetupError(
            "ROS 2 wheels exist for x86-64 Linux only: install ROS 2 Jazzy "
            "(https://docs.ros.org/en/jazzy/Installation.html) and source it"
        )
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):
        raise SetupError(
            f"Python 3.11 to 3.13 is needed, not {platform.python_version()}: "
            "install one (sudo apt install python3.12-venv python3.12-dev) "
            "and run `python3.12 rocky setup`"
        )
    if importlib.util.find_spec("ensurepip") is None:
        raise SetupError("Python's venv module is missing: sudo apt install python3-venv")
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        raise SetupError("Python's headers are missing: sudo apt install python3-dev")
    if shutil.which(os.environ.get("CXX", "c++")) is None:
        raise SetupError("a C++ compiler is missing: sudo apt install g++")
