"""The Reachy Mini's camera, through the vendor's SDK: a local socket, or WebRTC from afar."""

from __future__ import annotations

import contextlib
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
        self._resources = contextlib.ExitStack()
        daemon = DaemonAddress.parse(robot_host)
        try:
            answer = httpx.get(f"{daemon.url}/api/daemon/status", timeout=3, trust_env=False)
            status = answer.raise_for_status().json()
        except (httpx.HTTPError, ValueError) as error:
            raise RockyError(daemon.unreachable) from error
        if not (kind := status.get("camera_specs_name")):
            raise RockyError("the robot's daemon serves no camera; see docs/robot.md")
        try:
            from reachy_mini.media.camera_constants import get_camera_specs_by_name

            specs = get_camera_specs_by_name(kind)
            self._lens = _lens(specs)
            self._camera = self._open(daemon, specs)
        except ImportError as error:
            raise RockyError(SDK_MISSING) from error
        except Exception as error:  # the SDK passes on whatever its sockets and GStreamer raise
            raise RockyError(f"the robot's camera cannot be opened: {error}") from error

    def read(self) -> Capture | None:
        if (bgr := self._camera.read()) is None:
            return None
        return Capture(bgr[:, :, ::-1], self._lens, time.time() - self._latency)

    def close(self) -> None:
        self._resources.close()

    def _open(self, daemon: DaemonAddress, specs: Any) -> Any:
        if not daemon.is_local:
            return self._resources.enter_context(daemon.stream(specs))
        from reachy_mini.media.camera_gstreamer import GStreamerCamera

        camera = GStreamerCamera("ERROR", specs)  # a MediaManager would open the sound card too
        camera.open()
        self._resources.callback(camera.close)
        return camera


def _lens(specs: Any) -> Lens:
    """The camera's own `K` is scaled down from the full sensor, even if it was not measured so."""
    from reachy_mini.media.camera_utils import intrinsics_for_size

    width, height, _, crop = specs.default_resolution.value
    k = intrinsics_for_size(specs.K, crop, (width, height))
    return Lens.calibrated(k, specs.D, width, height)
