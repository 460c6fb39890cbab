"""Starts a graph on a private ROS domain with a temporary memory, as `bag check` and tests do."""

from __future__ import annotations

import contextlib
import os
import random
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rocky_common.claims import NAMESPACE_VARIABLE
from rocky_common.errors import RockyError

READY = "Rocky is ready"


@dataclass(frozen=True)
class RunningGraph:
    process: subprocess.Popen[str]
    home: Path
    log: list[str]  # grows by each line that the graph prints


@contextlib.contextmanager
def isolated(home: Path | None = None) -> Iterator[Path]:
    """Give this process and its children a ROS domain of their own, and `home` or an empty one."""
    before = os.environ.copy()
    with tempfile.TemporaryDirectory(prefix="rocky-") as scratch, _unused_domain() as domain:
        folder = home or Path(scratch)
        os.environ.update(ROCKY_HOME=str(folder), ROS_DOMAIN_ID=domain)
        os.environ.pop(NAMESPACE_VARIABLE, None)
        try:
            yield folder
        finally:
            os.environ.clear()
            os.environ.update(before)


@contextlib.contextmanager
def _unused_domain() -> Iterator[str]:
    """One that no other test or benchmark holds. The claim is a socket, so it dies with us."""
    # Domains above 101 would use ports that Linux hands out to other programs.
    domains = [str(each) for each in range(20, 102) if str(each) != os.environ.get("ROS_DOMAIN_ID")]
    with socket.socket(socket.AF_UNIX) as claim:
        for domain in random.SystemRandom().sample(domains, len(domains)):
            try:
                claim.bind(f"\0rocky-domain-{domain}")
            except OSError:
                continue
            yield domain
            return
    raise RockyError("every ROS domain from 20 to 101 is held by a test or a benchmark")


@contextlib.contextmanager
def running_graph(home: Path | None = None, **arguments: str) -> Iterator[RunningGraph]:
    """Run `rocky sim` with these launch arguments, from when it is ready until the block ends."""
    with isolated(home) as folder, started(folder, arguments) as graph:
        yield graph


@contextlib.contextmanager
def started(
    home: Path, arguments: Mapping[str, str], prefix: Sequence[str] = ()
) -> Iterator[RunningGraph]:
    """The same on the present domain, with the command line run by the command `prefix`."""
    command = [*prefix, sys.executable, "-m", "rocky_bringup"]
    arguments = {"console_port": "0", **arguments}  # other graphs may be running
    command += [f"{name}:={value}" for name, value in arguments.items()]
    process = subprocess.Popen(
        ["setpriv", "--pdeathsig", "TERM", *command],
        env={**os.environ, "ROCKY_HOME": str(home)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert process.stdout is not None
    log: list[str] = []
    try:
        for line in process.stdout:
            log.append(line)
            if READY in line:
                break
        else:
            raise RockyError(f"the graph did not start:\n{''.join(log)}")
        threading.Thread(target=log.extend, args=[process.stdout], daemon=True).start()
        yield RunningGraph(process, home, log)
    finally:
        process.terminate()
        process.wait()
