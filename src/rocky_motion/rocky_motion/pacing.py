"""Ticks on a fixed grid, so that lateness never adds up to a lower rate."""

from __future__ import annotations

from collections.abc import Callable, Iterator

_ROUNDING = 1e-6  # s; a simulator's clock lands on the grid, give or take this
MAX_CATCH_UP = 0.05  # s; after a longer stall, the missed ticks are dropped instead of hurried


def ticks(
    period: float, now: Callable[[], float], sleep: Callable[[float], object]
) -> Iterator[float]:
    """Yields the time at which each tick is due, once that time has come."""
    due = now()
    while True:
        while _ROUNDING < (early := due - now()) <= 2 * period:
            sleep(early)
        # Far too early means that the clock was set back, as a restarted simulator's is.
        if early > _ROUNDING or -early > MAX_CATCH_UP:
            due -= early
        yield due
        due += period
