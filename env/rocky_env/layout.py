"""Where set-up keeps things, and which ROS 2 it builds on."""

from __future__ import annotations

import os
import zlib
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
REQUIREMENTS = CHECKOUT / "env" / "requirements"
INTERFACES = CHECKOUT / "env" / "interfaces"
SOURCES = CHECKOUT / "src"
_STATE = CHECKOUT / ".rocky"


def _sourced_prefixes() -> list[Path]:
    """The prefixes of a ROS 2 that the user sourced, as opposed to the ones set-up made."""
    named = [Path(p) for p in os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep) if p]
    return [prefix for prefix in named if _STATE.name not in prefix.parts]


def sourced_ros_has(package: str) -> bool:
    index = Path("share/ament_index/resource_index/packages")
    return any((prefix / index / package).exists() for prefix in _sourced_prefixes())


USES_WHEELS = not sourced_ros_has("rclpy")

# Built files hold absolute paths and depend on the ROS 2 beneath them, so each pairing of checkout
# and ROS 2 has a folder of its own.
_FLAVOUR = "wheels" if USES_WHEELS else os.environ.get("ROS_DISTRO", "sourced")
ROOT = _STATE / f"{_FLAVOUR}-{zlib.crc32(os.fsencode(CHECKOUT)):08x}"
VENV = ROOT / "venv"
PYTHON = VENV / "bin" / "python"
INSTALL = ROOT / "install"


def variables() -> dict[str, str]:
    """The process environment in which the virtual environment and its ROS 2 work."""
    first = {"PATH": [VENV / "bin"]}
    result = dict(os.environ, VIRTUAL_ENV=str(VENV), COLCON_PYTHON_EXECUTABLE=str(PYTHON))
    result["PYTHONUTF8"] = "1"  # names and facts are Unicode, whatever the locale
    if USES_WHEELS:
        first |= {"AMENT_PREFIX_PATH": [VENV], "CMAKE_PREFIX_PATH": [VENV]}
        first |= {"LD_LIBRARY_PATH": [VENV / "lib"]}
        # Without this, a .pth file in the wheels executes every Python process a second time.
        result |= {"_ROS_WHEELS_BOOTSTRAP_COMPLETE": "1", "ROS_DISTRO": "jazzy"}
    else:  # the `ros2` command runs on the system's Python, and launch files import our libraries
        first |= {"PYTHONPATH": site_packages(VENV)}
    return prepended(first, result)


def site_packages(prefix: Path) -> list[Path]:
    return list(prefix.glob("lib/python*/site-packages"))


def prepended(first: dict[str, list[Path]], variables: dict[str, str]) -> dict[str, str]:
    return variables | {
        name: os.pathsep.join(filter(None, [*map(str, folders), variables.get(name)]))
        for name, folders in first.items()
    }
