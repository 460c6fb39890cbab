"""The robot's motors, straight through the vendor's SDK and daemon."""

from __future__ import annotations

import logging
from typing import Any

from rocky_common.daemon_address import SDK_MISSING, DaemonAddress
from rocky_common.errors import RockyError
from rocky_motion.body.backends import BodyLostError

try:
    from reachy_mini import ReachyMini
    from reachy_mini.media.media_manager import MediaBackend, MediaManager

    from rocky_link.motors import Motors
except ImportError as error:
    raise RockyError(SDK_MISSING) from error

_TIMEOUT = 3.0  # s


class _MotorsOnly(ReachyMini):  # type: ignore[misc]
    def _configure_mediamanager(self, media_backend: str, log_level: str) -> Any:
        self._warn_if_daemon_version_mismatch(self.client.get_status(timeout=_TIMEOUT))
        # Asking for "no_media" would make the daemon take sound and camera from every client.
        return MediaManager(MediaBackend.NO_MEDIA, log_level)


def open_motors(address: DaemonAddress) -> Motors:
    address.bypass_proxy()
    logging.getLogger("reachy_mini").setLevel(logging.ERROR)  # the node reports a lost link
    try:
        robot = _MotorsOnly(
            host=address.host,
            port=address.port,
            connection_mode="network",  # the others also try hosts that were not named
            timeout=_TIMEOUT,
            automatic_body_yaw=False,
            log_level="ERROR",
        )
    except OSError as error:
        raise BodyLostError(address.unreachable) from error
    return Motors(robot)
