"""Goals that move him, from a terminal."""

from __future__ import annotations

import signal
from collections.abc import Callable
from typing import Any

from rocky_client.client import Client
from rocky_common.errors import ErrorCode, RockyError
from rocky_common.moves import MAX_SECONDS
from rocky_common.names import Action

_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def run_goal(
    client: Client,
    action: Action,
    on_feedback: Callable[[Any], object] = lambda _: None,
    **fields: Any,
) -> Any:
    """The result of a goal that succeeded. He does not go on moving after the command has ended."""
    # A signal is only noted, so that one which comes while the goal is being sent cancels it too.
    signals: list[int] = []
    before = {
        n: signal.signal(n, lambda number, _: signals.append(number)) for n in _ENDING_SIGNALS
    }
    try:
        goal = client.send(action, on_feedback, **fields)
        ended = client.begin(goal.handle.get_result_async)
        client.wait(
            lambda: signals or ended.done() or not client.is_served(action),
            "the result",
            5 * MAX_SECONDS,
        )
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if not (ended.done() or client.is_served(action)):
        raise RockyError("the motion node stopped before it had finished", ErrorCode.UNAVAILABLE)
    if signals:
        goal.cancel()
        raise KeyboardInterrupt
    result = ended.result().result
    if result.error:
        raise RockyError(result.error, result.error_code)
    return result
