"""LeRobot's own environment, and the worker that runs in it."""

from __future__ import annotations

import contextlib
import os
import subprocess
from collections.abc import Callable, Iterator
from multiprocessing.connection import Pipe
from pathlib import Path
from typing import Any

from rocky_common import extras, paths
from rocky_common.errors import RockyError

_WORKER = Path(__file__).with_name("lerobot_worker.py")
#: LeRobot wants a name on the hub for every dataset. Nothing is sent there.
REPO_ID = "local/rocky"


def python() -> list[str]:
    """Its Python, installed on first use, which sees none of the graph's packages."""
    return [str(extras.python("lerobot")), "-I"]


def variables() -> dict[str, str]:
    # Beside a running graph, torch's threads spend more time waiting for each other than working.
    return {
        "OMP_NUM_THREADS": "1",
        **os.environ,
        "HF_HUB_OFFLINE": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "HF_DATASETS_CACHE": str(paths.cache() / "lerobot"),
        "WANDB_MODE": "disabled",
    }


@contextlib.contextmanager
def worker() -> Iterator[Callable[..., Any]]:
    """Yields a function that calls a method of the worker by its name."""
    link, far_end = Pipe()
    with far_end:
        command = [*python(), str(_WORKER)]
        quiet = variables() | {"TQDM_DISABLE": "1"}
        process = subprocess.Popen(command, stdin=far_end.fileno(), stdout=2, env=quiet)

    def call(method: str, **arguments: Any) -> Any:
        try:
            link.send((method, arguments))
            error, result = link.recv()
        except (EOFError, OSError):
            raise RockyError("LeRobot's process ended, for the reason above") from None
        if error:
            raise RockyError(f"LeRobot: {error}")
        return result

    with link, process:
        try:
            yield call
        finally:
            process.kill()
