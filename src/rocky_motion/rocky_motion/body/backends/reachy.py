"""A Reachy Mini, or the vendor's simulation of one, through the vendor's SDK and daemon."""

from __future__ import annotations

import contextlib
import itertools
import logging
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from rocky_common.daemon_address import SDK_MISSING, DaemonAddress
from rocky_common.errors import RockyError
from rocky_motion.body.backends import BodyLostError, Reading
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import REST, Pose

try:
    from reachy_mini import ReachyMini
    from reachy_mini.io.protocol import MotorControlMode, SetSpeechOffsetsCmd, StopMoveCmd
    from reachy_mini.media.media_manager import MediaBackend, MediaManager
except ImportError as error:
    raise RockyError(SDK_MISSING) from error

_CONNECT_TIMEOUT = 3.0  # s
_REMIND_EVERY = 10  # writes


class _MotorsOnly(ReachyMini):  # type: ignore[misc]
    def _configure_mediamanager(self, media_backend: str, log_level: str) -> Any:
        self._warn_if_daemon_version_mismatch(self.client.get_status(timeout=_CONNECT_TIMEOUT))
        # Asking for "no_media" would make the daemon take sound and camera from every client.
        return MediaManager(MediaBackend.NO_MEDIA, log_level)


class ReachyBody:
    sleeps = True

    def __init__(self, address: DaemonAddress) -> None:
        self._address = address
        address.bypass_proxy()
        self._link_lost = f"lost the robot's daemon at {address}; reconnecting"
        self._neck = Neck()
        self._robot: Any = None
        self._writes = itertools.count()
        self._pose = REST
        self._measured_at = 0.0
        logging.getLogger("reachy_mini").setLevel(logging.ERROR)  # the node reports a lost link

    def connect(self, *, power_on: bool = True) -> None:
        with _lost(self._address.unreachable):
            self._robot = _MotorsOnly(
                host=self._address.host,
                port=self._address.port,
                connection_mode="network",  # the others also try hosts that were not named
                timeout=_CONNECT_TIMEOUT,
                automatic_body_yaw=False,
                log_level="ERROR",
            )
            client = self._robot.client
            client.send_command(StopMoveCmd())
            # What follows makes the daemon go straight to its last target, or else to neutral.
            self._pose = REST
            self.write(self.read().pose)
            self._robot.stop_head_tracking()
            self._robot.disable_wobbling()
            client.send_command(SetSpeechOffsetsCmd(offsets=[0.0] * 6))  # they outlive their client
            if not power_on:
                return
            self._robot.enable_motors()
            for _ in range(3):  # a status comes once a second, and the first may be from before
                if self.read().powered:
                    break
                client.get_status(timeout=_CONNECT_TIMEOUT)

    def read(self) -> Reading:
        # The SDK's getters repeat their last value for ever, so arrivals are watched instead.
        client = self._robot.client
        if client.joint_position_received.is_set():
            client.joint_position_received.clear()
            self._measured_at = time.monotonic()
        status = client.get_status(wait=False)
        if fault := status.error or getattr(status.backend_status, "error", None):
            raise BodyLostError(f"the robot's daemon reports: {fault}")
        head, antennas = self._robot.get_current_joint_positions()
        # The daemon's own head pose can lock onto a wrong solution, so only its joints are used.
        pose = self._neck.pose([*head, *antennas], self._pose)
        if not pose.is_finite():
            raise BodyLostError("the robot reports motor angles that no neck can have")
        self._pose = pose
        return Reading(pose, head[1:], _powered(status), time.monotonic() - self._measured_at)

    def write(self, pose: Pose) -> None:
        with _lost(self._link_lost):
            if next(self._writes) % _REMIND_EVERY == 0:
                self._robot.set_automatic_body_yaw(False)  # each new client switches it on for all
            self._robot.set_target(np.array(pose.head_matrix()), pose.antennas, pose.body_yaw)

    def go_limp(self) -> None:
        with _lost(self._link_lost):
            self._robot.disable_motors()
            # A daemon without the Placo engine refuses this, and the motors then stay off.
            self._robot.enable_gravity_compensation()

    def take_hold(self) -> None:
        self.write(self.read().pose)  # or the daemon might go back to its last target
        with _lost(self._link_lost):
            self._robot.enable_motors()

    def disconnect(self, *, power_off: bool = False) -> None:
        robot, self._robot = self._robot, None
        if robot is not None:
            with contextlib.suppress(OSError):
                if power_off:
                    robot.disable_motors()
            robot.client.disconnect()


def _powered(status: Any) -> bool:
    motors = status.backend_status
    return motors is not None and motors.motor_control_mode == MotorControlMode.Enabled


@contextlib.contextmanager
def _lost(explanation: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BodyLostError(explanation) from error
