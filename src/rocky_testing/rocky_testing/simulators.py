"""For tests: a simulator outside any graph, so that it can be killed and brought back."""

from __future__ import annotations

import contextlib
import os
import subprocess
from collections.abc import Iterator
from importlib.util import find_spec

import pytest

from rocky_bringup.graph.description import Program

needs_sdk = pytest.mark.skipif(
    find_spec("gi") is None, reason="the robot's SDK is missing: `./rocky setup body:=mujoco`"
)


@contextlib.contextmanager
def running(program: Program) -> Iterator[subprocess.Popen[bytes]]:
    command = ["setpriv", "--pdeathsig", "TERM", *program.command]
    with subprocess.Popen(command, env={**os.environ, **program.variables}) as process:
        try:
            yield process
        finally:
            process.terminate()
