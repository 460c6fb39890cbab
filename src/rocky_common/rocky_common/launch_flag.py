"""What a restarted node must know of the one before it."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path

from rocky_common import paths


class LaunchFlag:
    """A flag that outlasts a restart of its node, but not the launch."""

    def __init__(self, name: str) -> None:
        self._file = paths.home() / name
        self._launch = _launcher()
        self.is_set = False
        with contextlib.suppress(OSError, ValueError):
            self.is_set = self._file.read_text() == self._launch

    def set(self, value: bool) -> None:
        """It takes effect even if it cannot be written down."""
        if value == self.is_set:
            return
        self.is_set = value
        with contextlib.suppress(OSError):
            if value:
                self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._file.write_text(self._launch)
            else:
                self._file.unlink()


def _launcher() -> str:
    """The parent's id and start time. A container gives every launch the same id."""
    parent = os.getppid()
    after_name = Path(f"/proc/{parent}/stat").read_text().rpartition(")")[2]
    return f"{parent} {after_name.split()[19]}"
