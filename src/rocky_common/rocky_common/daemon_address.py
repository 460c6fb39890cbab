"""Where the Reachy Mini's daemon is, from the `robot_host` launch argument, and the way to it."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from rocky_common.errors import RockyError

SDK_MISSING = "the reachy-mini SDK is missing: pip install -r env/requirements/reachy.txt"
_SIGNALLING_PORT = 8443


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
        if not (self.host.rstrip(".").endswith(".local") or self.host.replace(".", "").isdigit()):
            # It checks the Host header of every request, against DNS rebinding.
            return f"a robot daemon answers only to its address or .local name, not to {self.host}"
        return f"no robot daemon answers at {self}: is the robot on, and on this network?"

    def bypass_proxy(self) -> None:
        """The SDK's sockets would go through a proxy that is meant for downloads."""
        direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or ""
        if direct != "*" and self.host not in direct.split(","):
            os.environ["no_proxy"] = f"{direct},{self.host}".lstrip(",")

    @contextlib.contextmanager
    def stream(self, camera_specs: Any = None) -> Iterator[Any]:
        """The SDK's WebRTC client, for sound and pictures. It goes on connecting by itself.

        The SDK's MediaManager would start it before it could be told to stay on this network.
        """
        from reachy_mini.media.webrtc_client_gstreamer import Gst, GstWebRTCClient
        from reachy_mini.media.webrtc_utils import find_producer_peer_id_by_name

        Gst.init([])
        if not Gst.ElementFactory.find("webrtcsrc"):  # the SDK would leave a thread at each try
            raise RockyError("GStreamer has no webrtcsrc; see docs/robot.md")
        self.bypass_proxy()
        try:
            peer = find_producer_peer_id_by_name(self.host, _SIGNALLING_PORT, "reachymini")
            client = GstWebRTCClient("ERROR", peer, self.host, _SIGNALLING_PORT, camera_specs)
        except Exception as error:  # the SDK passes on whatever its sockets and GStreamer raise
            raise RockyError(f"no stream from {self.host} ({error}); see docs/robot.md") from error
        try:
            client._webrtcsrc.set_property("stun-server", None)  # by default it is Google's
            client.open()
            yield client
        finally:
            client.close()
            client.cleanup()
            client._loop.quit()  # its destructor would, but that loop's thread keeps it alive
