"""How well the loop keeps time, for /diagnostics."""

from __future__ import annotations

WINDOW = 200  # ticks


class TickFigures:
    def __init__(self) -> None:
        self._ticks: list[tuple[float, float, float]] = []

    def add(self, due: float, late: float, work: float) -> dict[str, str] | None:
        """Record a tick, all in seconds. Returns a summary whenever a window is full."""
        self._ticks.append((due, late, work))
        if len(self._ticks) < WINDOW:
            return None
        dues, lates, works = zip(*self._ticks, strict=True)
        self._ticks.clear()
        span = dues[-1] - dues[0]
        return {
            "rate_hz": f"{(WINDOW - 1) / span if span > 0 else 0:.2f}",
            "late_p99_ms": f"{1e3 * sorted(lates)[WINDOW * 99 // 100 - 1]:.2f}",
            "work_us": f"{1e6 * sum(works) / WINDOW:.1f}",
        }
