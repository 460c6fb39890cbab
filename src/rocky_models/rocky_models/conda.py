"""Installs programs from conda-forge into the cache, without root."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from rocky_common import downloads, paths
from rocky_common.errors import RockyError
from rocky_common.terminal import say


def install(name: str, packages: Sequence[str], otherwise: str) -> Path:
    """The prefix that holds `packages`. `otherwise` says how to do without conda."""
    prefix = paths.cache() / "programs" / name
    stamp = prefix / ".complete"
    if stamp.exists() and stamp.read_text() == " ".join(packages):
        return prefix
    downloads.check(name)
    tools = [
        os.environ.get("MAMBA_EXE"),
        "micromamba",
        "mamba",
        os.environ.get("CONDA_EXE"),
        "conda",
    ]
    tool = next((found for each in tools if each and (found := shutil.which(each))), None)
    if tool is None:
        raise RockyError(
            f"{name} is missing: {otherwise}, or install micromamba (https://mamba.readthedocs.io)"
        )
    say(f"installing {name} from conda-forge")
    shutil.rmtree(prefix, ignore_errors=True)
    command = [tool, "create", "--yes", "--prefix", str(prefix), "--override-channels"]
    command += ["--channel", "conda-forge", *packages]
    if subprocess.run(command, stdout=sys.stderr, check=False).returncode:
        raise RockyError(f"installing {name} failed, for the reason above")
    stamp.write_text(" ".join(packages))
    return prefix
