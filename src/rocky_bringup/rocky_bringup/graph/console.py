"""The web page."""

from __future__ import annotations

from rocky_bringup.graph.description import Argument, Arguments, Node, Process
from rocky_common.errors import RockyError
from rocky_common.parameters import Value
from rocky_console.settings import ConsoleSettings

ARGUMENTS = (
    Argument("console_port", str(ConsoleSettings.port), "the web page's port; 0 picks a free one"),
    Argument(
        "console_lan",
        "false",
        "serve the web page to the local network too, encrypted and behind a generated token",
        choices=("false", "true"),
    ),
)
SETTINGS: dict[str, type] = {"console": ConsoleSettings}


def processes(arguments: Arguments) -> list[Process]:
    port = arguments["console_port"]
    if not (port.isdecimal() and int(port) <= 65535):
        raise RockyError(f"console_port must be a number from 0 to 65535, not {port!r}")
    parameters: dict[str, Value] = {
        "port": int(port),
        "lan": arguments["console_lan"] == "true",
        "plays_audio": arguments["audio"] == "topics",
    }
    return [Node("rocky_console", "console", parameters)]
