"""The Reachy Mini's camera, through the vendor's SDK: a local socket, or WebRTC from afar."""

from __future__ import annotations

import time
from typing import Any

import httpx

from rocky_common.daemon_address import SDK_MISSING, DaemonAddress
from rocky_common.errors import RockyError
from rocky_common.names.body import CAMERA_FRAME
from rocky_vision.camera.backends import Capture
from rocky_vision.optics import Lens


class ReachyCamera:
    frame_id = CAMERA_FRAME

    def __init__(self, robot_host: str, latency: float) -> None:
        self._latency = latency
        daemon = DaemonAddress.parse(robot_host)
        try:
            status = httpx.get(f"{daemon.url}/api/daemon/status", timeout=3, trust_env=False).json()
        except (httpx.HTTPError, ValueError) as error:
            raise RockyError(daemon.unreachable) from error
        try:
            self._owner, self._camera = _open(daemon, status.get("camera_specs_name", ""))
        except ImportError as error:
            raise RockyError(SDK_MISSING) from error
        except Exception as error:  # the SDK passes on whatever its sockets and GStreamer raise
            raise RockyError(f"the robot's camera cannot be opened: {error}") from error

    def read(self) -> Capture | None:
        if (bgr := self._camera.read()) is None:
            return None
        lens = Lens.calibrated(self._camera.K, self._camera.D, bgr.shape[1], bgr.shape[0])
        return Capture(bgr[:, :, ::-1], lens, time.time() - self._latency)

    def close(self) -> None:
        self._owner.close()


def _open(daemon: DaemonAddress, kind: str) -> tuple[Any, Any]:
    """What must be closed, and what gives pictures."""
    from reachy_mini.media.camera_constants import get_camera_specs_by_name
    from reachy_mini.media.camera_gstreamer import GStreamerCamera
    from reachy_mini.media.media_manager import MediaBackend, MediaManager

    specs = get_camera_specs_by_name(kind)
    if daemon.is_local:  # a MediaManager would open the sound card too
        camera = GStreamerCamera("ERROR", specs)
        camera.open()
        return camera, camera
    media = MediaManager(MediaBackend.WEBRTC, "ERROR", daemon.host, specs, daemon.url)
    return media, media.camera
