"""A Python that the ROS 2 wheels fit. If the system's is too old or too new, one is fetched."""

from __future__ import annotations

import importlib.util
import platform
import shutil
import sys
import sysconfig
from pathlib import Path

from rocky_env import layout
from rocky_env.steps import SetupError, run

_FITS = ((3, 11), (3, 12), (3, 13))
_FETCHED = "3.12"  # Jazzy's own


def find() -> Path:
    if sys.version_info[:2] in _FITS:
        _require_venv()
        if not Path(sysconfig.get_path("include"), "Python.h").exists():
            raise SetupError("Python's headers are missing: sudo apt install python3-dev")
        return Path(sys.executable)
    if not layout.USES_WHEELS:
        raise SetupError(
            f"a sourced ROS 2 needs Python 3.11 to 3.13, not {platform.python_version()}: "
            "use a terminal in which none is sourced, and Rocky brings his own"
        )
    return _fetch(layout.ROOT / "python")


def create_with_uv(python: Path, folder: Path, *options: str) -> None:
    """A virtual environment that holds uv, which installs everything else."""
    run("creating a Python environment", python, "-m", "venv", "--clear", *options, folder)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--require-hashes"]
    run("installing uv", folder / "bin/python", *pip, "-r", layout.REQUIREMENTS / "installer.txt")


def _fetch(folder: Path) -> Path:
    """It needs no root, and changes nothing outside `folder` but the fetcher's cache."""
    shutil.rmtree(folder, ignore_errors=True)
    purpose = f"fetching Python {_FETCHED}, since {platform.python_version()} does not fit ROS 2"
    if conda := shutil.which("micromamba") or shutil.which("conda"):
        create = ["create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge"]
        run(purpose, conda, *create, "--prefix", folder, f"python={_FETCHED}")
        return folder / "bin/python"
    _require_venv()
    create_with_uv(Path(sys.executable), folder / "uv")
    install = ["python", "install", "--no-bin", "--install-dir"]
    run(purpose, folder / "uv/bin/uv", *install, folder, _FETCHED)
    return next(folder.glob(f"cpython-{_FETCHED}.*/bin/python3"))


def _require_venv() -> None:
    if importlib.util.find_spec("ensurepip") is None:
        raise SetupError("Python's venv module is missing: sudo apt install python3-venv")
