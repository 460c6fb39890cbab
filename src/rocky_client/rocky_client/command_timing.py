"""When joint commands really leave the motion node, by the middleware's own record."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from rclpy.qos import QoSProfile

from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.names.body import JOINT_COMMANDS
from rocky_common.polling import Polled
from rocky_motion.motion.motion_mixer import PERIOD


@dataclass(frozen=True)
class Timing:
    ticks: int
    rate: float  # Hz
    jitter_p99: float  # s between an interval and the period, either way
    jitter_max: float

    @classmethod
    def of(cls, sent: list[int]) -> Timing:
        """From the sending times in nanoseconds."""
        if len(sent) < 2:
            raise RockyError("the motion node sent no commands")
        intervals = np.diff(sent) / 1e9
        jitter = np.abs(intervals - PERIOD)
        return cls(len(sent), 1 / intervals.mean(), np.percentile(jitter, 99), jitter.max())


def time_commands(client: Client, during: Callable[[], object]) -> Timing:
    """The commands queue up unread meanwhile, so that watching costs next to nothing."""
    patient = replace(JOINT_COMMANDS, reader_qos=QoSProfile(depth=5000))
    commands = Polled(client.node, patient)
    sent: list[int] = []
    done = threading.Event()

    def drain() -> None:
        while taken := commands.take():
            sent.append(taken[1]["source_timestamp"])

    def drain_now_and_then() -> None:
        while not done.wait(2.0):
            drain()

    client.wait(commands.take, "the first joint command")
    draining = threading.Thread(target=drain_now_and_then, daemon=True)
    draining.start()
    began = time.time_ns()
    try:
        during()
    finally:
        done.set()
        draining.join()
    drain()
    return Timing.of([moment for moment in sent if moment >= began])
