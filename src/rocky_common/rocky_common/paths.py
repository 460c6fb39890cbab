"""The folders that Rocky keeps outside the checkout, and files that arrive inside wheels."""

from __future__ import annotations

import os
from importlib.util import find_spec
from pathlib import Path

from rocky_common import extras
from rocky_common.errors import RockyError


def home() -> Path:
    """What Rocky has learned, and the owner's settings."""
    return _folder("ROCKY_HOME", "XDG_DATA_HOME", ".local/share")


def cache() -> Path:
    """Models and programs, all of which can be downloaded again."""
    return _folder("ROCKY_CACHE", "XDG_CACHE_HOME", ".cache")


def character_file(name: str, shipped: Path) -> Path:
    """The owner's version of a character file if there is one, otherwise the one in `shipped`."""
    own = home() / "character" / name
    return own if own.exists() else shipped / name


def wheel_file(package: str, name: str) -> Path:
    """A data file of an installed package, found without importing the package."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise RockyError(f"{package} is not here, so {extras.missing('data')}")
    return Path(spec.origin).parent / name


def _folder(variable: str, xdg_variable: str, xdg_default: str) -> Path:
    base = Path(os.environ.get(xdg_variable) or Path.home() / xdg_default)
    return Path(os.environ.get(variable) or base / "rocky").expanduser().absolute()
