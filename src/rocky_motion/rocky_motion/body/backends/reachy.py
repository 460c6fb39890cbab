"""A Reachy Mini, or the vendor's simulation of one, through the vendor's SDK and daemon."""

from __future__ import annotations

import contextlib
import logging
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from rocky_common.daemon_address import SDK_MISSING, DaemonAddress
from rocky_common.errors import RockyError
from rocky_motion.body.backends import BodyLostError, Reading
from rocky_motion.kinematics import rotations
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import Pose

try:
    from reachy_mini import ReachyMini
    from reachy_mini.io.protocol import MotorControlMode, SetSpeechOffsetsCmd, StopMoveCmd
    from reachy_mini.media.media_manager import MediaBackend, MediaManager
except ImportError as error:
    raise RockyError(SDK_MISSING) from error

_CONNECT_TIMEOUT = 3.0  # s


class _MotorsOnly(ReachyMini):  # type: ignore[misc]
    def _configure_mediamanager(self, media_backend: str, log_level: str) -> Any:
        # Asking for "no_media" would make the daemon take sound and camera from every client.
        return MediaManager(MediaBackend.NO_MEDIA, log_level)


class ReachyBody:
    sleeps = True

    def __init__(self, address: DaemonAddress) -> None:
        self._address = address
        self._neck = Neck()
        self._robot: Any = None
        self._measured_at = 0.0
        logging.getLogger("reachy_mini").setLevel(logging.ERROR)  # the node reports a lost link

    def connect(self) -> None:
        with _lost(self._address.unreachable):
            self._robot = _MotorsOnly(
                host=self._address.host,
                port=self._address.port,
                connection_mode="network",  # the others also try hosts that were not named
                timeout=_CONNECT_TIMEOUT,
                # Any new client switches this on again, which within the envelope changes nothing.
                automatic_body_yaw=False,
                log_level="ERROR",
            )
            client = self._robot.client
            client.send_command(StopMoveCmd())
            self._robot.stop_head_tracking()
            self._robot.disable_wobbling()
            client.send_command(SetSpeechOffsetsCmd(offsets=[0.0] * 6))  # they outlive their client
            self._robot.enable_motors()
            for _ in range(3):  # a status comes once a second, and the first may be from before
                if _powered(client.get_status(timeout=_CONNECT_TIMEOUT)):
                    break
        self._measured_at = time.monotonic()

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
        # The daemon's pose comes in another message, so it only picks the solution.
        matrix = self._robot.get_current_head_pose().tolist()
        position = [row[3] for row in matrix[:3]]
        near = Pose.measured(position, rotations.matrix_angles(matrix), head[0], antennas)
        pose = self._neck.pose([*head, *antennas], near)
        return Reading(pose, head[1:], _powered(status), time.monotonic() - self._measured_at)

    def write(self, pose: Pose) -> None:
        with _lost(f"lost the robot's daemon at {self._address}; reconnecting"):
            self._robot.set_target(np.array(pose.head_matrix()), pose.antennas, pose.body_yaw)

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
