"""Runs a policy: observation in, chunk out, again and again."""

from __future__ import annotations

import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Protocol

from rclpy.duration import Duration
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from rocky_client.client import Client
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.live_turn import CueKind
from rocky_common.names import body, turn
from rocky_motion.motion.motion_mixer import HALTED
from rocky_policy.policies.observations import Observation, Observer

_HISTORY = 25  # observations, which is half a second


@dataclass(frozen=True)
class Plan:
    joints: Sequence[str]
    ahead: Sequence[float]  # s after the observation
    positions: Sequence[Sequence[float]]


class Policy(Protocol):
    every: float  # s from one chunk to the next, if it is that quick
    wants_pictures: bool

    def plan(self, seen: Sequence[Observation]) -> Plan:
        """The answer to the last of these."""


@contextlib.contextmanager
def driving(
    client: Client, policy: Policy, delay: Callable[[], float] = float, *, until_halted: bool = True
) -> Iterator[Callable[[], float]]:
    """Drives on a thread, and holds each chunk back for `delay()` seconds, as a slow link would.

    Yields a function that tells for how long it has driven, by the robot's clock, or raises the
    policy's failure. With `until_halted`, it also raises once a person has said "stop".
    """
    seen: deque[Observation] = deque(maxlen=_HISTORY)
    done, halted = threading.Event(), threading.Event()
    chunks = client.node.publisher(body.CHUNKS)

    def drive() -> None:
        answered = None
        with ThreadPoolExecutor(16) as link:
            while not done.is_set():
                due, recent = time.monotonic() + policy.every, list(seen.copy())
                if recent[-1] is not answered:
                    answered = recent[-1]
                    link.submit(send, _message(answered, policy.plan(recent)), delay())
                done.wait(due - time.monotonic())

    def send(message: Any, after: float) -> None:
        if not done.wait(after):
            chunks.publish(message)

    def on_cue(cue: Any) -> None:
        if until_halted and cue.kind == CueKind.HALT:
            halted.set()

    def driven_for() -> float:
        if halted.is_set():
            raise RockyError(HALTED, ErrorCode.STOPPED)
        if running.done():
            running.result()
        return seen[-1].time - began

    with contextlib.ExitStack() as stack:
        stack.callback(client.node.destroy_publisher, chunks)
        cues = client.node.subscribe(turn.CUES, on_cue)
        stack.callback(client.call_soon, lambda: client.node.destroy_subscription(cues))
        stack.enter_context(Observer(client, seen.append, pictures=policy.wants_pictures))
        client.wait(chunks.get_subscription_count, "motion to listen")
        if client.node.count_publishers(body.CHUNKS.name) > 1:
            raise RockyError("another policy is running: stop it first")
        if policy.wants_pictures:
            client.wait(lambda: seen[-1].picture, "a picture, which this policy needs", 15)
        began = seen[-1].time
        running = stack.enter_context(ThreadPoolExecutor(1)).submit(drive)
        stack.callback(done.set)
        yield driven_for


def _message(answered: Observation, plan: Plan) -> Any:
    message = JointTrajectory(joint_names=plan.joints)
    message.header.stamp = answered.stamp
    message.points = [
        JointTrajectoryPoint(positions=row, time_from_start=Duration(seconds=ahead).to_msg())
        for ahead, row in zip(plan.ahead, plan.positions, strict=True)
    ]
    return message
