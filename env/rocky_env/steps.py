"""Set-up steps that are safe to interrupt, to repeat and to run from two terminals."""

from __future__ import annotations

import fcntl
import hashlib
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from rocky_env import layout


class SetupError(Exception):
    """Set-up cannot go on. The message is one line, with the fix where there is one."""


def is_done(name: str, inputs: bytes) -> bool:
    """Whether that step has finished with these inputs."""
    stamp = layout.ROOT / "done" / name
    return stamp.exists() and stamp.read_text() == hashlib.sha256(inputs).hexdigest()


def once(name: str, inputs: bytes, step: Callable[[], None]) -> None:
    """Run `step` unless it has already finished with these inputs."""
    if is_done(name, inputs):
        return
    stamp = layout.ROOT / "done" / name
    stamp.parent.mkdir(parents=True, exist_ok=True)
    with (layout.ROOT / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not is_done(name, inputs):
            stamp.unlink(missing_ok=True)
            step()
            stamp.write_text(hashlib.sha256(inputs).hexdigest())


def run(purpose: str, *command: str | Path) -> None:
    """Run a tool with its progress on standard error, which leaves standard output to Rocky."""
    print(f"rocky: {purpose}", file=sys.stderr, flush=True)
    finished = subprocess.run(
        command, cwd=layout.CHECKOUT, env=layout.variables(), stdout=sys.stderr, check=False
    )
    if finished.returncode:
        raise SetupError(f"{purpose} failed, for the reason above; run the command again to resume")
