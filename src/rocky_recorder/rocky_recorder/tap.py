"""Listens to some topics, and hands over what has arrived whenever it is asked."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from rclpy.node import Node

from rocky_common.names import Topic
from rocky_common.polling import Polled
from rocky_recorder.topics import patient


class Arrival(NamedTuple):
    time: int  # ns since the epoch at which the middleware received it, however late it was taken
    topic: Topic
    message: Any


class Tap:
    def __init__(self, node: Node, topics: Iterable[Topic]) -> None:
        self._sources = [(topic, Polled(node, patient(topic))) for topic in topics]
        self._held: list[Arrival] = []

    def take(self) -> list[Arrival]:
        """In order of arrival, also from one call to the next."""
        arrivals, began = self._held, time.time_ns()
        for topic, source in self._sources:
            while taken := source.take():
                arrivals.append(Arrival(taken[1]["received_timestamp"], topic, taken[0]))
        # What came during this round waits for whatever came before it on a topic already read.
        ended = time.time_ns()
        self._held = [each for each in arrivals if began < each.time <= ended]
        ready = (each for each in arrivals if not began < each.time <= ended)
        return sorted(ready, key=lambda each: each.time)
