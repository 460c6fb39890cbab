"""The rules for restarting and stopping a process, which both starters follow."""

from __future__ import annotations

import asyncio
import contextlib
import os
import secrets
import signal
import socket
import time
from collections.abc import Callable

from rocky_common.supervision import ENDING_VARIABLE, FROZEN_AFTER, WATCHDOG_VARIABLE, Ending

STOP_TIMEOUT = 8.0  # s that a process has to stop; the robot needs some to lie down
_FIRST_DELAY, _LONGEST_DELAY = 0.5, 30.0  # s
_SHORT_LIFE = 3.0  # s


def prefix(niceness: int) -> tuple[str, ...]:
    """Goes before each command. The death signal stops it even if its starter is killed."""
    return ("setpriv", "--pdeathsig", "TERM", "nice", "-n", str(niceness))


class BackOff:
    """A process that keeps dying at once is restarted ever more slowly."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._started = clock()
        self._delay = _FIRST_DELAY

    def next_delay(self) -> float:
        """Call this when the process has ended. Returns the seconds to wait."""
        now = self._clock()
        short_lived = now - self._started < _SHORT_LIFE
        self._delay = min(2 * self._delay, _LONGEST_DELAY) if short_lived else _FIRST_DELAY
        self._started = now + self._delay
        return self._delay


class Watchdog:
    """Kills one life of a process if its heartbeat stops. One that never beats is left alone."""

    def __init__(self, previous: Ending | None = None) -> None:
        self._name = f"rocky-watchdog-{secrets.token_hex(8)}"
        self._fired = False
        #: For the environment of the process.
        self.variables = {WATCHDOG_VARIABLE: self._name, ENDING_VARIABLE: previous or ""}

    async def watch(self, pid: int, second: float = 1.0) -> None:
        """Cancel this when the process has ended."""
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as line:
            line.bind(f"\0{self._name}")
            await asyncio.get_running_loop().sock_recv(line, 1)
            # Time is counted in rounds, so that a starter which was itself held up kills nothing.
            missed = 0
            while missed < FROZEN_AFTER:
                await asyncio.sleep(second)
                missed += 1
                with contextlib.suppress(BlockingIOError):
                    while line.recv(1):
                        missed = 0
        self._fired = True
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)

    def ending(self, status: int) -> Ending:
        if self._fired:
            return Ending.FREEZE
        return Ending.STOP if status == os.EX_OK else Ending.CRASH
