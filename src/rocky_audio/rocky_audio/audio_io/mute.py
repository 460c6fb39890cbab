"""A mute that outlasts a crash of this node, but not a fresh start of Rocky."""

from __future__ import annotations

import os

from rocky_common import paths


class Mute:
    def __init__(self) -> None:
        self._marker = paths.home() / "muted"
        self._launcher = str(os.getppid())
        self.on = self._marker.exists() and self._marker.read_text() == self._launcher

    def set(self, on: bool) -> None:
        """It takes effect even if it cannot be written down."""
        self.on = on
        if on:
            paths.home().mkdir(mode=0o700, parents=True, exist_ok=True)
            self._marker.write_text(self._launcher)
        else:
            self._marker.unlink(missing_ok=True)
