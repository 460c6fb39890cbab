"""The colcon build."""

from __future__ import annotations

import os
import re
import shutil
from pathlib import Path

from rocky_env import layout
from rocky_env.steps import once, run

_MANIFESTS = {"package.xml", "setup.py", "setup.cfg", "CMakeLists.txt"}
_INTERFACES = {".msg", ".srv", ".action"}
_NOT_BUILT = {"test", "__pycache__", ".hypothesis"}  # `colcon test` leaves the last in a package
_BUILD = layout.ROOT / "build"


def build() -> None:
    """Build, if anything has changed that a symlinked install does not pick up by itself."""
    lacking = [p for p in layout.INTERFACES.iterdir() if not layout.sourced_ros_has(p.name)]
    packages = sorted([*lacking, *(p.parent for p in layout.SOURCES.glob("*/package.xml"))])
    once("build", b"".join(map(_fingerprint, packages)), lambda: _colcon(packages))


def variables() -> dict[str, str]:
    """What sourcing the install would set. Its script is slow, and fails in a path with a space."""
    linked = [_BUILD / setup.parent.name for setup in sorted(layout.SOURCES.glob("*/setup.py"))]
    python = [*linked, *layout.site_packages(layout.INSTALL)]
    first = {"PYTHONPATH": python, "LD_LIBRARY_PATH": [layout.INSTALL / "lib"]}
    first |= {"AMENT_PREFIX_PATH": [layout.INSTALL], "CMAKE_PREFIX_PATH": [layout.INSTALL]}
    # Commands run `python -m rocky_env` in the checkout for the optional packages that they need.
    return layout.prepended(first, layout.variables()) | {"ROCKY_CHECKOUT": str(layout.CHECKOUT)}


def _fingerprint(package: Path) -> bytes:
    """The contents of what is compiled, and the names of what is linked."""
    parts = []
    for folder, children, files in os.walk(package):
        children[:] = sorted(set(children) - {package.name, *_NOT_BUILT})
        for file in (Path(folder, name) for name in sorted(files)):
            compiled = file.name in _MANIFESTS or file.suffix in _INTERFACES
            parts.append(os.fsencode(file) + (file.read_bytes() if compiled else b""))
    return b"\0".join(parts)


def _colcon(packages: list[Path]) -> None:
    # A Python package's links outlive the files that they point to, and are quick to make again.
    for package in packages:
        if (package / "setup.py").exists():
            shutil.rmtree(_BUILD / package.name, ignore_errors=True)
    run(
        "building the workspace",
        *(layout.PYTHON, "-m", "colcon", "--log-base", layout.ROOT / "log", "build"),
        f"--build-base={_BUILD}",
        f"--install-base={layout.INSTALL}",
        "--paths",
        *packages,
        *("--symlink-install", "--merge-install", "--event-handlers", "desktop_notification-"),
        *("--cmake-args", "--no-warn-unused-cli", "-Wno-dev", "-DBUILD_TESTING=OFF"),
        f"-DPython3_EXECUTABLE={layout.PYTHON}",
        *(["-GNinja"] if layout.USES_WHEELS else []),
    )
    # In a path with a space setuptools quotes the interpreter, which Linux does not understand.
    for script in layout.INSTALL.glob("lib/rocky_*/*"):
        script.write_bytes(re.sub(rb'\A#!".*"', b"#!/usr/bin/env python3", script.read_bytes()))
