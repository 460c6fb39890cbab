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

    variables = layout.variables()
    # Commands call back into this package for the optional sets of packages that they need.
    search = [str(layout.CHECKOUT / "env"), variables.get("PYTHONPATH")]
    variables["PYTHONPATH"] = os.pathsep.join(filter(None, search))
    script = '. "$0" && exec "$@"'
    command = [str(layout.PYTHON), "-P", "-m", "rocky_bringup.cli", *arguments]
    setup = str(layout.INSTALL / "local_setup.sh")
    os.execve("/bin/sh", ["sh", "-c", script, setup, *command], variables)
