"""Waits until the running Rocky has thought over everything in his memory."""

from __future__ import annotations

import time

from rocky_brain.memory.store import Memory
from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.names import memory as names

_POLL = 0.1  # s
_GRACE = 15.0  # s for which he may be absent or disagree: a node that dies is restarted


def wait_until_settled(memory: Memory) -> None:
    with Client() as client:
        states = client.collect(names.MEMORY_STATE)
        seen_working = time.monotonic()
        while left := memory.unsettled():
            report = client.health.get("conversation")
            if report and (cause := report.values.get("cannot_think")):
                raise RockyError(f"he cannot think, and has {left:,} left to think over: {cause}")
            running = client.node.count_publishers(names.MEMORY_STATE.name)
            if running and (not states or states[-1].unsettled):
                seen_working = time.monotonic()
            elif time.monotonic() - seen_working > _GRACE:
                cause = "the running Rocky has another ROCKY_HOME" if running else "Rocky stopped"
                raise RockyError(f"{cause}, and {left:,} are left to think over")
            time.sleep(_POLL)  # the file is the truth, and announces no change
