"""A Reachy Mini, or the vendor's simulation of one, through the vendor's daemon or our app."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable, Iterator
from typing import Protocol

from rocky_link import LinkError
from rocky_link.messages import Joints, Order, Target
from rocky_motion.body.backends import BodyLostError, Reading
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import REST, Pose

_POWER_TIMEOUT = 2.5  # s; the daemon reports once a second, and the first may be from before


class Motors(Protocol):
    """One connection. Any call but `close` may raise `OSError` or `LinkError`."""

    def joints(self) -> Joints: ...

    def move(self, target: Target) -> None: ...

    def obey(self, order: Order) -> None: ...

    def close(self) -> None: ...


class ReachyBody:
    sleeps = True
    _motors: Motors

    def __init__(self, open_motors: Callable[[], Motors]) -> None:
        self._open_motors = open_motors
        self._connection = contextlib.ExitStack()
        self._neck = Neck()
        self._pose = REST

    def connect(self, *, power_on: bool = True) -> None:
        with _lost():
            self._motors = self._connection.enter_context(contextlib.closing(self._open_motors()))
            self._motors.obey(Order.STOP_MOVES)
            self._pose = REST
            self.write(self.read().pose)  # or taking charge would send him to an old target
            self._motors.obey(Order.TAKE_CHARGE)
            if power_on:
                self._motors.obey(Order.POWER_ON)
                self._await_power(on=True)

    def read(self) -> Reading:
        with _lost():
            joints = self._motors.joints()
        if joints.fault:
            raise BodyLostError(f"the robot's daemon reports: {joints.fault}")
        # The daemon's own head pose can lock onto a wrong solution, so only its joints are used.
        pose = self._neck.pose([*joints.head, *joints.antennas], self._pose)
        if not pose.is_finite():
            raise BodyLostError("the robot reports motor angles that no neck can have")
        self._pose = pose
        return Reading(pose, joints.head[1:], joints.powered, joints.age)

    def write(self, pose: Pose) -> None:
        head = [float(number) for row in pose.head_matrix() for number in row]
        with _lost():
            self._motors.move(Target(head, list(map(float, pose.antennas)), float(pose.body_yaw)))

    def go_limp(self) -> None:
        with _lost():
            self._motors.obey(Order.GO_LIMP)

    def take_hold(self) -> None:
        self.write(self.read().pose)  # or the daemon might go back to its last target
        with _lost():
            self._motors.obey(Order.POWER_ON)

    def disconnect(self, *, power_off: bool = False) -> None:
        with self._connection, contextlib.suppress(OSError, LinkError):
            if power_off:
                self._motors.obey(Order.POWER_OFF)
                self._await_power(on=False)  # a busy daemon drops what a closed client last sent

    def _await_power(self, *, on: bool) -> None:
        deadline = time.monotonic() + _POWER_TIMEOUT
        while self._motors.joints().powered != on and time.monotonic() < deadline:
            time.sleep(0.05)


@contextlib.contextmanager
def _lost() -> Iterator[None]:
    try:
        yield
    except LinkError as error:
        raise BodyLostError(str(error)) from error
    except OSError as error:
        raise BodyLostError("lost the robot's daemon; reconnecting") from error
