"""The robot's motors, through the robot app."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable

import msgspec

from rocky_common.link_channel import LinkChannel
from rocky_link import LinkError
from rocky_link.messages import Command, Drive, Joints, Order, Target

_HEARTBEAT = 0.2  # s; without one the app would lay him down
_TIMEOUT = 3.0  # s


class AppMotors:
    def __init__(self, stopped: Callable[[], bool]) -> None:
        """While `stopped`, he must stay as he is even if the link goes."""
        self._link, self._stopped = LinkChannel(), stopped
        self._numbers = itertools.count(1)
        self._target: Target | None = None
        self._joints: Joints | None = None
        self._arrived = self._driven = 0.0

    def joints(self) -> Joints:
        joints = self._receive(0.0)
        if not (joints and joints.obeying):
            raise LinkError("the robot app has laid him down; taking charge again")
        return msgspec.structs.replace(joints, age=joints.age + time.monotonic() - self._arrived)

    def move(self, target: Target) -> None:
        self._target = target
        self._drive(target)

    def obey(self, order: Order) -> None:
        self._link.send(Command(order, self._target))
        if order is not Order.STOP_MOVES:
            return
        deadline = time.monotonic() + _TIMEOUT
        while not ((joints := self._receive(0.02)) and joints.obeying):
            if time.monotonic() > deadline:
                raise LinkError("the robot app does not report the joints")

    def close(self) -> None:
        self._link.close()

    def _receive(self, timeout: float) -> Joints | None:
        if time.monotonic() - self._driven > _HEARTBEAT:
            self._drive(None)
        while isinstance(joints := self._link.receive(timeout), Joints):
            self._joints, self._arrived, timeout = joints, time.monotonic(), 0.0
        return self._joints

    def _drive(self, target: Target | None) -> None:
        self._driven = time.monotonic()
        self._link.send(Drive(next(self._numbers), target, self._stopped()))
