"""Brings the environment up to date, then becomes the real command line."""

from __future__ import annotations

import os
import sys
from typing import NoReturn

from rocky_env import layout, packages, workspace
from rocky_env.steps import SetupError


def main(arguments: list[str]) -> NoReturn:
    try:
        packages.create_environment()
        if layout.USES_WHEELS:
            packages.install("ros")
        packages.install("runtime")
        packages.install("data")
        workspace.build()
    except (SetupError, OSError) as error:
        sys.exit(f"rocky: {error}")
    except KeyboardInterrupt:
        sys.exit("rocky: set-up was interrupted; run the command again to resume")

    command = [str(layout.PYTHON), "-P", "-m", "rocky_cli", *arguments]
    os.execve(layout.PYTHON, command, workspace.variables())
