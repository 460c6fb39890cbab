"""Run ruff, mypy and pytest. Options that are not listed here go to pytest.

What the tests need is downloaded first. They then run in a network namespace that has only
loopback, where the system allows one.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from pathlib import Path

from ament_index_python.packages import get_package_prefix

from rocky_common import extras, network
from rocky_common.errors import RockyError
from rocky_common.terminal import say

_LOOPBACK_ONLY = ["--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
# Most of a whole-graph test is waiting for speech to be played. A file's tests share one graph.
_TWO_AT_ONCE = ["--numprocesses=2", "--dist=loadfile"]
_NODE_PACKAGES = ["rocky_audio", "rocky_brain", "rocky_console", "rocky_motion", "rocky_vision"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help="add the heavy tests")
    parser.add_argument(
        "--colcon", action="store_true", help="test the packages that hold nodes with `colcon test`"
    )
    parser.set_defaults(rest=[])


def run(options: argparse.Namespace) -> None:
    checkout = extras.checkout()
    if not (checkout and (checkout / "conftest.py").exists()):
        raise RockyError("the tests are not installed: run `./rocky test` in a clone")
    extras.install("dev")
    os.chdir(checkout)
    os.environ.update(network.variables())
    for check in (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]):
        _run(check[0], check)

    from rocky_testing.downloads import download  # needs the packages just installed

    download(heavy=options.all)
    tier = ["--all"] if options.all else []
    offline, chosen = _namespace(), [*tier, *options.rest]
    if options.colcon:
        _run("colcon test", [*offline, *_colcon_test(chosen)])
        chosen += [f"--ignore=src/{package}" for package in _NODE_PACKAGES]
    _run("pytest", [*offline, sys.executable, "-m", "pytest", *_TWO_AT_ONCE, *chosen])


def _colcon_test(pytest_options: list[str]) -> list[str]:
    install = Path(get_package_prefix("rocky_testing"))
    return [
        *(sys.executable, "-m", "colcon", f"--log-base={install.parent / 'log'}", "test"),
        *(f"--build-base={install.parent / 'build'}", f"--install-base={install}"),
        *("--merge-install", "--base-paths", "src", "--packages-select", *_NODE_PACKAGES),
        *("--parallel-workers=2", "--return-code-on-test-failure"),
        *("--event-handlers", "console_cohesion+", "desktop_notification-"),
        # The space keeps colcon from reading an option as one of its own.
        *("--pytest-args", *(f" {option}" for option in pytest_options)),
    ]


def _run(name: str, command: list[str]) -> None:
    if subprocess.run(command, check=False).returncode:
        raise RockyError(f"{name} failed")


def _namespace() -> list[str]:
    prefix = ["unshare", *(["--map-root-user"] if os.geteuid() else []), *_LOOPBACK_ONLY]
    if subprocess.run([*prefix, "true"], capture_output=True, check=False).returncode:
        say("this system allows no network namespace, so the tests share its loopback")
        return []
    return prefix
