"""The owner's choices: put in force, saved, and put in force again when a node restarts."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from typing import Protocol

from rocky_common import owner_settings
from rocky_common.owner_settings import PARAMETERS
from rocky_common.parameters import Value

_NODES = {node for node, _ in PARAMETERS.values()}


class Graph(Protocol):
    """See GraphLink."""

    def get(self, node: str, parameter: str) -> Value | None: ...
    def set(self, node: str, parameter: str, value: Value) -> None: ...
    def lives(self) -> frozenset[tuple[str, bytes]]: ...


class Choices:
    def __init__(self, graph: Graph, outranked: Iterable[str]) -> None:
        self._graph = graph
        self._outranked = set(outranked)
        self._lives: set[tuple[str, bytes]] = set()
        self._lock = threading.Lock()

    def in_force(self) -> dict[str, Value | None]:
        """Each setting as its node has it now, or None if that node is not running."""
        running = {node for node, _ in self._graph.lives()}
        return {
            name: self._graph.get(node, parameter) if node in running else None
            for name, (node, parameter) in PARAMETERS.items()
        }

    def choose(self, name: str, value: Value) -> None:
        """The node checks the value, so only one that it took is saved."""
        with self._lock:
            self._graph.set(*PARAMETERS[name], value)
            owner_settings.save(name, value)
            self._outranked.discard(name)

    def restore_after_restarts(self) -> None:
        """A restarted node has the values with which it was launched."""
        for node, life in self._graph.lives() - self._lives:
            if node in _NODES and any(node == known for known, _ in self._lives):
                self._restore(node)
            self._lives.add((node, life))  # not reached after a failure, which is tried again

    def _restore(self, node: str) -> None:
        with self._lock:
            for name, value in owner_settings.load().items():
                wanted = PARAMETERS[name][0] == node and name not in self._outranked
                if wanted and self._graph.get(*PARAMETERS[name]) != value:
                    self._graph.set(*PARAMETERS[name], value)
