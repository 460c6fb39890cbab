"""Keeps the emergency stop on disk, so that no restart releases it."""

from __future__ import annotations

from pathlib import Path

from rocky_common import paths
from rocky_common.whole_files import write_whole


def is_set() -> bool:
    return _marker().exists()


def save(stopped: bool) -> str | None:
    """Returns what went wrong, if anything did."""
    try:
        if stopped:
            write_whole(_marker(), b"")
        else:
            _marker().unlink(missing_ok=True)
    except OSError as error:
        return f"a restart may undo the last stop or release: {error}"
    return None


def _marker() -> Path:
    return paths.home() / "stopped"
