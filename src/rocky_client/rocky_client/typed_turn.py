"""One typed turn, as a goal of our own."""

from __future__ import annotations

from typing import Any

from rocky_client.client import Client
from rocky_common.names import turn


def converse(
    client: Client,
    text: str,
    on_feedback: Any = lambda _: None,
    *,
    silent: bool = False,
    speaker: str = "",
) -> Any:
    """Ctrl-C stops Rocky as well as this program."""
    goal = client.send(turn.CONVERSE, on_feedback, text=text, silent=silent, speaker=speaker)
    try:
        return goal.result()
    except KeyboardInterrupt:
        goal.cancel()
        raise
