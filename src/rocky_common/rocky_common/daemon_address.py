"""Where the Reachy Mini's daemon is, from the `robot_host` launch argument."""

from __future__ import annotations

from dataclasses import dataclass
from urllib.parse import urlsplit

from rocky_common.errors import RockyError

SDK_MISSING = "the reachy-mini SDK is missing: pip install -r env/requirements/reachy.txt"


@dataclass(frozen=True)
class DaemonAddress:
    host: str
    port: int

    @classmethod
    def parse(cls, text: str) -> DaemonAddress:
        """HOST or HOST:PORT, also as copied from a browser's address bar."""
        try:
            parts = urlsplit(text if "://" in text else f"//{text}")
            if parts.hostname and ":" not in parts.hostname and len(text.split()) == 1:
                return cls(parts.hostname, parts.port or 8000)
        except ValueError:
            pass
        raise RockyError(f"robot_host must be a name or IPv4 address, with :PORT or not: {text!r}")

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"http://{self}"

    @property
    def is_local(self) -> bool:
        return self.host == "localhost" or self.host.startswith("127.")

    @property
    def unreachable(self) -> str:
        """What to tell the owner when nothing answers there."""
        if self.is_local:
            return (
                f"no robot daemon answers at {self}: for a Lite, start it with "
                "`./rocky exec reachy-mini-daemon`; for a Wireless, "
                "add robot_host:=reachy-mini.local"
            )
        return f"no robot daemon answers at {self}: is the robot on, and on this network?"
