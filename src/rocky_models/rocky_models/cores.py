"""How many threads a model should use."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path

_MOST = 8  # past this, memory is the limit, and more threads only wait for each other


def model_threads() -> int:
    """One for each physical core that this process may use, less one for audio on a large CPU."""
    allowed = os.sched_getaffinity(0)
    cores = len(allowed)
    with contextlib.suppress(OSError):
        siblings = "/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list"
        # A small virtual machine's two "siblings" are well worth using both.
        cores = max(len({Path(siblings.format(n)).read_text() for n in allowed}), min(cores, 2))
    with contextlib.suppress(OSError, ValueError):  # a container's share; "max" if it has none
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, max(1, quota // period))
    return min(cores - (cores > 4), _MOST)
