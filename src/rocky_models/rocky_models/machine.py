"""What this machine can run: its GPU's memory, its own memory, and the speed of its cores."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import os
import time
from pathlib import Path

from rocky_common import paths
from rocky_common.whole_files import write_whole

_MOST_THREADS = 8  # past this, memory is the limit, and more threads only wait for each other
_MEASURED_FOR = 1.0  # s. A core can run at half speed for a moment, and the figure is kept.


@functools.cache
def gpu_memory() -> int:
    """In bytes, of the largest NVIDIA GPU; 0 if there is none that works."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return 0
    count, device, size, sizes = ctypes.c_int(), ctypes.c_int(), ctypes.c_size_t(), [0]
    if not (driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count))):
        for number in range(count.value):
            failed = driver.cuDeviceGet(ctypes.byref(device), number)
            if not (failed or driver.cuDeviceTotalMem_v2(ctypes.byref(size), device)):
                sizes.append(size.value)
    return max(sizes)


def memory() -> int:
    """In bytes, within a container's limit."""
    total = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    with contextlib.suppress(OSError, ValueError):  # "max" if there is no limit
        total = min(total, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return total


def gigaflops(*, afresh: bool = False) -> float:
    """Of all the model's threads. The figure is kept, so that the choice of model is steady."""
    file = paths.cache() / "gigaflops-per-core"
    if not afresh:
        with contextlib.suppress(OSError, ValueError):
            return float(file.read_text()) * model_threads()
    measured = _measure_one_core()
    with contextlib.suppress(OSError):
        write_whole(file, f"{measured:.0f}".encode())
    return measured * model_threads()


def _measure_one_core() -> float:
    import numpy as np

    side = 64  # too small for BLAS to share out among threads
    matrix, repeats = np.ones((side, side), np.float32), 200
    times: list[float] = []
    deadline = time.monotonic() + _MEASURED_FOR
    while not times or time.monotonic() < deadline:
        began = time.thread_time()  # CPU time, so that a busy machine is not taken for a slow one
        for _ in range(repeats):
            matrix @ matrix
        times.append(time.thread_time() - began)
    return 2 * side**3 * repeats / max(min(times), 1e-4) / 1e9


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
    return min(cores - (cores > 4), _MOST_THREADS)
