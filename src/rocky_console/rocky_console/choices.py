"""The owner's choices: put in force, saved, and put in force again when a node restarts."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from rocky_common import owner_settings
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.owner_settings import PARAMETERS
from rocky_common.parameters import Value

#: Sets a parameter of a node, or raises.
SetParameter = Callable[[str, str, Value], None]


class Choices:
    def __init__(self, set_parameter: SetParameter, outranked: Iterable[str]) -> None:
        self._set = set_parameter
        self._outranked = set(outranked)
        #: Each node's parameters, as it last announced them.
        self.parameters: dict[str, Mapping[str, Value]] = {}
        self._fresh: set[str] = set()
        self._to_undo: dict[str, Value] = {}
        self._lock = threading.Lock()

    def follow(self, node: str, values: Mapping[str, Value], *, is_fresh: bool) -> None:
        """A fresh node has the values with which it was launched."""
        self.parameters[node] = values
        if is_fresh:
            self._fresh.add(node)

    def in_force(self) -> dict[str, Any]:
        """Each setting's node and value, which is None until that node has started."""
        return {
            name: {"node": node, "value": self._value(name)}
            for name, (node, _) in PARAMETERS.items()
        }

    def choose(self, name: str, value: Value) -> None:
        """The node checks the value. After any failure, `restore` puts the old one back."""
        with self._lock:
            if (before := self._value(name)) is not None:
                self._to_undo.setdefault(name, before)
            try:
                self._set(*PARAMETERS[name], value)
            except RockyError as error:
                if error.code is not ErrorCode.UNAVAILABLE:  # a frozen node may yet act on it
                    self._to_undo.pop(name, None)
                raise
            owner_settings.save(name, value)
            self._to_undo.pop(name, None)
            self._outranked.discard(name)

    def restore(self) -> None:
        """Undo failed choices, and give fresh nodes the saved ones. Call it again and again."""
        with self._lock:
            for name, before in list(self._to_undo.items()):
                with _unless_unavailable():
                    self._set(*PARAMETERS[name], before)
                    del self._to_undo[name]
            for node in self._fresh.copy():
                with _unless_unavailable():
                    self._give_saved(node)
                    self._fresh.discard(node)

    def _give_saved(self, node: str) -> None:
        for name, value in owner_settings.load().items():
            wanted = PARAMETERS[name][0] == node and name not in self._outranked
            if wanted and self._value(name) != value:
                self._set(*PARAMETERS[name], value)

    def _value(self, name: str) -> Value | None:
        node, parameter = PARAMETERS[name]
        return self.parameters.get(node, {}).get(parameter)


@contextlib.contextmanager
def _unless_unavailable() -> Iterator[None]:
    """Health already shows a node that does not answer."""
    try:
        yield
    except RockyError as error:
        if error.code is not ErrorCode.UNAVAILABLE:
            raise
