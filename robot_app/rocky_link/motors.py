"""The robot's motors, through the vendor's SDK and daemon. A lost daemon raises `OSError`."""

from __future__ import annotations

import itertools
import time
from typing import Any

import msgspec
from reachy_mini.io.protocol import (
    MotorControlMode,
    SetFullTargetCmd,
    SetSpeechOffsetsCmd,
    StopMoveCmd,
)

from rocky_link.messages import Joints, Order, Target

_REMIND_EVERY = 10  # targets


class Motors:
    def __init__(self, robot: Any) -> None:
        """`robot` is a connected `ReachyMini`."""
        self._robot = robot
        self._targets = itertools.count()
        self._measured_at = 0.0

    def joints(self) -> Joints:
        # The SDK's getters repeat their last value for ever, so arrivals are watched instead.
        client = self._robot.client
        if client.joint_position_received.is_set():
            client.joint_position_received.clear()
            self._measured_at = time.monotonic()
        status = client.get_status(wait=False)
        backend = status.backend_status
        head, antennas = self._robot.get_current_joint_positions()
        return Joints(
            head,
            antennas,
            powered=backend is not None and backend.motor_control_mode == MotorControlMode.Enabled,
            age=time.monotonic() - self._measured_at,
            fault=(status.error or getattr(backend, "error", None) or "")[:200],
        )

    def move(self, target: Target) -> None:
        """Go there at once. The caller keeps the steps small."""
        if next(self._targets) % _REMIND_EVERY == 0:
            self._robot.set_automatic_body_yaw(False)  # each new client switches it on for all
        self._robot.client.send_command(SetFullTargetCmd(**msgspec.structs.asdict(target)))

    def obey(self, order: Order) -> None:
        robot = self._robot
        match order:
            case Order.STOP_MOVES:
                robot.client.send_command(StopMoveCmd())
            case Order.TAKE_CHARGE:  # it sends the head to its last target, or else to neutral
                robot.stop_head_tracking()
                robot.disable_wobbling()
                robot.client.send_command(SetSpeechOffsetsCmd(offsets=[0.0] * 6))  # they linger
            case Order.POWER_ON:
                robot.enable_motors()
            case Order.GO_LIMP:
                robot.disable_motors()
                # A daemon without the Placo engine refuses this, and the motors then stay off.
                robot.enable_gravity_compensation()
            case Order.POWER_OFF:
                robot.disable_motors()

    def close(self) -> None:
        self._robot.client.disconnect()
