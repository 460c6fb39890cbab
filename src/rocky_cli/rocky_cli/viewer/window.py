"""Rerun's viewer, kept to this machine."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Iterator

from rocky_common import network, paths
from rocky_common.errors import RockyError

_RERUN = (sys.executable, "-m", "rerun")


@contextlib.contextmanager
def window(port: int) -> Iterator[subprocess.Popen[bytes]]:
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise RockyError("there is no display; --save FILE.rrd records for another machine")
    # Its analytics have no switch but a settings file, so it gets settings of its own.
    variables = os.environ | {"XDG_CONFIG_HOME": str(paths.cache() / "rerun"), "RUST_LOG": "warn"}
    subprocess.run(
        [*_RERUN, "analytics", "disable"], env=variables, capture_output=True, check=True
    )
    command = [*_RERUN, "--bind", network.LOOPBACK, "--port", str(port)]
    command += ["--memory-limit", "1GB", "--server-memory-limit", "100MB", "--hide-welcome-screen"]
    with subprocess.Popen(command, env=variables, process_group=0) as viewer:
        try:
            yield viewer
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(viewer.pid, signal.SIGTERM)  # the viewer is a child of this wrapper
