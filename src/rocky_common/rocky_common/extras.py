"""The optional sets of Python packages, which are pinned in env/requirements/NAME.txt.

Under `./rocky`, its installer is run as a process. In a plain colcon workspace nothing is
installed, and the error says what to do.
"""

from __future__ import annotations

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from rocky_common import downloads
from rocky_common.errors import RockyError

#: A module that shows that the owner has installed a set by other means.
_MODULES = {
    "dev": "playwright",
    "reachy": "reachy_mini_motor_controller",
    "render": "mujoco",
    "view": "rerun",
}


def checkout() -> Path | None:
    """The source tree, if this process was started through its `./rocky`."""
    folder = os.environ.get("ROCKY_CHECKOUT")
    return Path(folder) if folder else None


def install(name: str) -> None:
    """Make a set importable in this environment."""
    if tree := checkout():
        _run_installer(tree, name)
    elif not (name in _MODULES and find_spec(_MODULES[name])):
        raise RockyError(missing(name))


def missing(name: str) -> str:
    """What to say of a set that is not installed. Ubuntu refuses pip outside an environment."""
    return (
        f"the {name} packages are missing: run `./rocky setup` with these arguments, and launch "
        f"under `./rocky exec`; or, in a virtual environment of your own, "
        f"pip install --no-deps -r env/requirements/{name}.txt"
    )


def python(name: str) -> Path:
    """The Python of a set that conflicts with ours, and so has an environment of its own."""
    if tree := checkout():
        return Path(_run_installer(tree, name, "--apart"))
    raise RockyError(f"{name} needs an environment of its own: run this under `./rocky exec`")


def _run_installer(tree: Path, name: str, *options: str) -> str:
    command = [sys.executable, "-m", "rocky_env", name, *options]
    command += [] if downloads.allowed() else ["--check"]
    done = subprocess.run(command, cwd=tree / "env", stdout=subprocess.PIPE, text=True)
    if done.returncode:
        downloads.check(name)
        raise RockyError(done.stdout.strip() or f"installing the {name} packages failed")
    return done.stdout.strip()
