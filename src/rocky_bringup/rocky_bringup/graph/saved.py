"""How the settings that the owner saved in the console enter a launch."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from rocky_bringup.graph.description import Arguments, Node, Process
from rocky_common import owner_settings
from rocky_common.errors import RockyError
from rocky_common.parameters import Value, parameters_of
from rocky_common.terminal import say

#: A model must be found before its node starts, so these stand in for a launch argument.
_ARGUMENTS = {"model": "llm", "voice": "piper_voice"}


class SavedSettings:
    def __init__(self, declared: Mapping[str, type]) -> None:
        self._saved = owner_settings.load()
        #: By node, those that are plain parameters.
        self.parameters: dict[str, dict[str, Value]] = {node: {} for node in declared}
        for name, value in self._saved.items():
            node, parameter = owner_settings.PARAMETERS[name]
            if name not in _ARGUMENTS:
                try:
                    checked = parameters_of(declared[node])[parameter].checked(name, value)
                except RockyError as error:
                    raise RockyError(f"{owner_settings.file()}: {error}") from error
                self.parameters[node][parameter] = checked

    def processes(
        self, of_part: Callable[[Arguments], list[Process]], arguments: Arguments
    ) -> list[Process]:
        """A part's processes, with the saved model and voice where no argument names another."""
        if arguments["models"] == "scripted" and not arguments["ollama_url"]:
            return of_part(arguments)
        saved = {
            argument: str(self._saved[name])
            for name, argument in _ARGUMENTS.items()
            if name in self._saved and not arguments[argument]
        }
        try:
            return of_part({**arguments, **saved})
        except RockyError as error:
            if not saved:
                raise
            # A deleted model must not keep the owner from the page on which to choose another.
            processes = of_part(arguments)
            say(f"{error}; using the default instead of the one chosen in the console")
            return processes

    def tell_console(self, nodes: Sequence[Node]) -> tuple[Node, ...]:
        """Name the settings that lost, so that the console does not restore them after a crash."""
        launched = {
            (node.name, key): each for node in nodes for key, each in node.parameters.items()
        }
        outranked = " ".join(
            name
            for name, value in self._saved.items()
            if launched.get(owner_settings.PARAMETERS[name]) != value
            and owner_settings.PARAMETERS[name][0] in {node.name for node in nodes}
        )
        return tuple(
            replace(node, parameters={**node.parameters, "outranked": outranked})
            if node.name == "console"
            else node
            for node in nodes
        )
