"""What a policy sees, and what an episode records."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from rocky_client.client import NOT_RUNNING, Client
from rocky_common.errors import RockyError
from rocky_common.names import body, camera
from rocky_common.stamps import read_seconds
from rocky_motion.kinematics.description import MOTORS


@dataclass(frozen=True)
class Observation:
    stamp: Any  # of the joint state, on the robot's clock
    joints: tuple[float, ...]  # rad, in the order of MOTORS
    picture: bytes  # the newest JPEG to have arrived, or nothing. Its own stamp may be the PC's
    instruction: str

    @property
    def time(self) -> float:
        return read_seconds(self.stamp)


def motor_angles(state: Any) -> tuple[float, ...] | None:
    """A JointState's angles in the order of MOTORS, unless it is another robot's."""
    angles = dict(zip(state.name, state.position, strict=False))  # it may hold speeds alone
    return tuple(map(angles.__getitem__, MOTORS)) if angles.keys() >= set(MOTORS) else None


class Observer:
    """Calls `on_observation` from the client's thread for each joint state, inside a `with`."""

    def __init__(
        self, client: Client, on_observation: Callable[[Observation], object], *, pictures: bool
    ) -> None:
        self._client, self._on_observation, self._pictures = client, on_observation, pictures
        self._picture, self._instruction, self._heard = b"", "", False

    def __enter__(self) -> Self:
        feeds = [(body.INSTRUCTION, self._on_instruction), (body.JOINT_STATES, self._on_joints)]
        feeds += [(camera.IMAGE, self._on_picture)] * self._pictures
        self._subscriptions = [self._client.node.subscribe(*feed) for feed in feeds]
        try:
            self._client.wait(lambda: self._heard, "joint states", 15)
        except RockyError:
            raise RockyError(NOT_RUNNING) from None
        return self

    def __exit__(self, *_: object) -> None:
        node = self._client.node
        assert node.executor is not None  # which alone may destroy what it is waiting on
        for subscription in self._subscriptions:
            node.executor.create_task(node.destroy_subscription, subscription)

    def _on_instruction(self, message: Any) -> None:
        self._instruction = message.data

    def _on_picture(self, message: Any) -> None:
        self._picture = bytes(message.data)

    def _on_joints(self, state: Any) -> None:
        if not (joints := motor_angles(state)):
            return
        self._on_observation(
            Observation(state.header.stamp, joints, self._picture, self._instruction)
        )
        self._heard = True
