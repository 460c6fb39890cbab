"""Message types as a bag states them, from the files that rosidl installs."""

from __future__ import annotations

import functools
import importlib
import json
from pathlib import Path
from typing import Any

from ament_index_python.packages import get_package_share_path

_DIVIDER = "=" * 80


def name_of(kind: type) -> str:
    return f"{kind.__module__.partition('.')[0]}/msg/{kind.__name__}"


def type_named(name: str) -> Any:
    package, _, kind = name.split("/")
    return getattr(importlib.import_module(f"{package}.msg"), kind)


def hash_of(name: str) -> str:
    return _hashes(name)[name]


@functools.cache
def text_of(name: str) -> str:
    """In the ros2msg encoding: the type's own file, and then that of each type that it uses."""
    parts = [_file(name, ".msg").read_text()]
    for used in sorted(_hashes(name).keys() - {name}):
        heading = f"{_DIVIDER}\nMSG: {used.replace('/msg/', '/')}"
        parts.append(f"{heading}\n{_file(used, '.msg').read_text()}")
    return "\n".join(parts)


def _hashes(name: str) -> dict[str, str]:
    listed = json.loads(_file(name, ".json").read_text())["type_hashes"]
    return {each["type_name"]: each["hash_string"] for each in listed}


def _file(name: str, suffix: str) -> Path:
    package, _, rest = name.partition("/")
    return Path(get_package_share_path(package), rest + suffix)
