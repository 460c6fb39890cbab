"""The Reachy Mini's camera: through the robot app, or on this computer."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterator
from typing import Protocol

import httpx
import numpy as np

from rocky_common.daemon_address import SDK_MISSING, DaemonAddress
from rocky_common.errors import RockyError
from rocky_common.link_channel import LinkChannel
from rocky_common.names.body import CAMERA_FRAME
from rocky_link import LinkError, messages
from rocky_vision import pictures
from rocky_vision.camera.backends import Capture
from rocky_vision.optics import Lens

_PATIENCE = 10.0  # s for the app's answer; the first one opens the camera


class _Camera(Protocol):
    def read(self) -> messages.Picture | None: ...

    def close(self) -> None: ...


class ReachyCamera:
    frame_id = CAMERA_FRAME

    def __init__(self, robot_host: str, latency: float) -> None:
        self._latency = latency
        robot = DaemonAddress.parse(robot_host)
        with _explained():
            self._camera = _AppCamera() if robot.through_app else _local_camera(robot)

    def read(self) -> Capture | None:
        with _explained():
            if (got := self._camera.read()) is None:
                return None
        taken = time.time() - got.age - self._latency
        lens = Lens.calibrated(np.array(got.matrix), np.array(got.distortion), *got.size)
        return Capture(pictures.decode(got.jpeg), lens, taken)

    def close(self) -> None:
        self._camera.close()


class _AppCamera:
    """One picture is asked for at a time, so a slow link gives fewer, and never late ones."""

    def __init__(self) -> None:
        self._link = LinkChannel()

    def read(self) -> messages.Picture | None:
        self._link.send(messages.Look())
        answer = self._link.receive(_PATIENCE)
        return answer if isinstance(answer, messages.Picture) else None

    def close(self) -> None:
        self._link.close()


def _local_camera(daemon: DaemonAddress) -> _Camera:
    try:
        answer = httpx.get(f"{daemon.url}/api/daemon/status", timeout=3, trust_env=False)
        status = answer.raise_for_status().json()
    except (httpx.HTTPError, ValueError) as error:
        raise RockyError(daemon.unreachable) from error
    try:
        from rocky_link.camera import Camera
    except ImportError as error:
        raise RockyError(SDK_MISSING) from error
    return Camera("" if status.get("media_released") else status.get("camera_specs_name", ""))


@contextlib.contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except LinkError as error:
        raise RockyError(str(error)) from error
