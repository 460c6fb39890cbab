"""Passes the PC's targets to the motors, and lays him down when they stop coming.

The PC has limited every target already. The app adds no motion of its own while the PC drives.
"""

from __future__ import annotations

import logging
import math
from collections.abc import Callable
from typing import Protocol

import msgspec

from rocky_link.messages import Command, Drive, Joints, Order, Target

REST_AFTER = 5.0  # s without a word from the PC's body node
FIRST_WAIT = 15.0  # s for the first one
#: Seconds for each half of lying down. From any pose, that keeps within motion's default speeds.
GLIDE = 3.0
_log = logging.getLogger(__name__)


class Motors(Protocol):
    def joints(self) -> Joints: ...

    def move(self, target: Target) -> None: ...

    def obey(self, order: Order) -> None: ...


class Body:
    def __init__(
        self,
        motors: Motors,
        way_down: Callable[[], list[Callable[[], object]]],
        is_down: Callable[[], bool],
        clock: Callable[[], float],
    ) -> None:
        """`way_down` gives the moves from where he is to the sleep pose. Each takes `GLIDE`."""
        self._motors, self._way_down, self._clock = motors, way_down, clock
        self._is_down = is_down
        self._obeying = self._stopped = False
        self._newest = 0
        # Motors that the owner switched off stay off. Starting the app asks for them again.
        self._may_power_on = True
        self._next_step = clock() + FIRST_WAIT
        self._steps: list[Callable[[], object]] | None = None

    def joints(self) -> Joints:
        return msgspec.structs.replace(self._motors.joints(), obeying=self._obeying)

    def drive(self, drive: Drive) -> None:
        if self._obeying and drive.number > self._newest:
            self._newest, self._stopped = drive.number, drive.stopped
            self._next_step = self._clock() + REST_AFTER
            if drive.target:
                self._motors.move(drive.target)

    def command(self, command: Command) -> None:
        if command.order is Order.STOP_MOVES:
            self._obeying, self._newest, self._steps = True, 0, None
            self._next_step = self._clock() + REST_AFTER
        if not self._obeying:
            return
        if command.hold:
            self._motors.move(command.hold)
        self._motors.obey(command.order)
        if command.order is Order.TAKE_CHARGE and self._may_power_on:
            self._motors.obey(Order.POWER_ON)
            self._may_power_on = False

    def tick(self) -> None:
        if self._clock() < self._next_step:
            return
        if self._steps is None:
            self._obeying = False
            left_alone = self._stopped or not self._motors.joints().powered
            self._steps = [] if left_alone else [*self._way_down(), self._power_off]
        self._next_step = self._clock() + GLIDE + 0.5 if self._steps else math.inf
        if self._steps:
            # One that fails is tried again. Skipping it would drop the head, or leave him powered.
            self._steps[0]()
            del self._steps[0]

    def _power_off(self) -> None:
        if not self._is_down():  # the daemon can refuse a move, and a hand can block one
            _log.warning("the head did not go down, so the motors stay on to hold it")
            return
        self._motors.obey(Order.POWER_OFF)
        self._may_power_on = True
