"""The way to the Reachy Mini, from the `robot_host` launch argument: its daemon, or our app."""

from __future__ import annotations

import os
from dataclasses import dataclass
from urllib.parse import urlsplit

import rocky_link
from rocky_common import extras, network
from rocky_common.errors import RockyError

SDK_MISSING = extras.missing("reachy")
_APP = "app://"


@dataclass(frozen=True)
class DaemonAddress:
    host: str
    port: int
    through_app: bool = False  # then `port` is the app's, and the app talks to the daemon

    @classmethod
    def parse(cls, text: str) -> DaemonAddress:
        """HOST or HOST:PORT, also as copied from a browser's address bar, or after app://."""
        app = text.startswith(_APP)
        try:
            parts = urlsplit(text if "://" in text else f"//{text}")
            if parts.hostname and ":" not in parts.hostname and len(text.split()) == 1:
                return cls(parts.hostname, parts.port or (rocky_link.PORT if app else 8000), app)
        except ValueError:
            pass
        raise RockyError(f"robot_host must be a name or IPv4 address, with :PORT or not: {text!r}")

    def __str__(self) -> str:
        return f"{_APP if self.through_app else ''}{self.host}:{self.port}"

    @property
    def app(self) -> DaemonAddress:
        """The app on the same machine."""
        return self if self.through_app else DaemonAddress(self.host, rocky_link.PORT, True)

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}"

    @property
    def is_local(self) -> bool:
        return self.host == "localhost" or self.host.startswith("127.")

    @property
    def unreachable(self) -> str:
        """What to tell the owner when nothing answers there."""
        if self.through_app:
            return (
                f"the Rocky app does not answer at {self.host} (UDP port {self.port}): "
                "is the robot on and on this network, and is the app started?"
            )
        if self.is_local:
            return (
                f"no robot daemon answers at {self}: for a Lite, start it with "
                "`./rocky exec reachy-mini-daemon`; for a Wireless, run `./rocky pair`"
            )
        if not (self.host.rstrip(".").endswith(".local") or self.host.replace(".", "").isdigit()):
            # It checks the Host header of every request, against DNS rebinding.
            return f"a robot daemon answers only to its address or .local name, not to {self.host}"
        return f"no robot daemon answers at {self}: is the robot on, and on this network?"

    def bypass_proxy(self) -> None:
        """The SDK's sockets would go through a proxy that is meant for downloads."""
        os.environ["no_proxy"] = network.no_proxy_with(self.host)
