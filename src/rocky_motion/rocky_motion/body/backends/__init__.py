"""The things that can be Rocky's body."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

from rocky_common.errors import RockyError
from rocky_motion.kinematics.pose import Pose


class BodyLostError(RockyError):
    """The body cannot be reached, or has stopped answering. Connecting again may help."""


@dataclass(frozen=True)
class Reading:
    pose: Pose
    stewart: list[float]  # rad
    powered: bool = True
    age: float = 0.0  # s since it arrived
    stamp: int | None = None  # ns, from a body that has a clock of its own


class Body(Protocol):
    """Any call but `disconnect` may raise `BodyLostError`. Only `connect` may take long."""

    #: Whether it has to lie down before it is left alone.
    sleeps: bool

    def connect(self, *, power_on: bool = True) -> None:
        """Take sole charge. With `power_on`, switch the motors on in the pose that they are in."""

    def read(self) -> Reading:
        """The latest measurement."""

    def write(self, pose: Pose) -> None:
        """Go to `pose` at once. The caller keeps the steps small."""

    def disconnect(self, *, power_off: bool = False) -> None: ...


class GuidableBody(Body, Protocol):
    """One that a hand can move."""

    def go_limp(self) -> None:
        """From when the motors have let go, readings are not `powered`."""

    def take_hold(self) -> None:
        """Switch the motors on, holding the pose that they are in."""
