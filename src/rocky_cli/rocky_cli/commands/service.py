"""Run `rocky robot` whenever you are logged in, as a systemd user service.

`install` takes the launch arguments of `rocky robot`. His log is in
`journalctl --user --unit rocky`. To run him from boot, also run `loginctl enable-linger`.
"""

import argparse
import os
import subprocess
from pathlib import Path

from rocky_bringup.graph.description import Profile
from rocky_cli.commands.launching import add_launch_arguments, prepare
from rocky_common import extras, paths
from rocky_common.errors import RockyError
from rocky_common.terminal import say
from rocky_common.whole_files import write_whole

_NAME = "rocky.service"
_UNIT = """\
# Written by `rocky service install`.
[Unit]
Description=Rocky
StartLimitIntervalSec=0

[Service]
WorkingDirectory={folder}
Environment={variables}
ExecStart={command}
Restart=on-failure
RestartSec=10
# The starter stops the nodes in order, and he lies down first.
KillMode=mixed
TimeoutStopSec=30

[Install]
WantedBy=default.target
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("install", "remove"))
    add_launch_arguments(parser, Profile.HARDWARE)


def run(options: argparse.Namespace) -> None:
    settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    file = settings / "systemd" / "user" / _NAME
    if options.action == "install":
        _install(file, options.arguments)
    else:
        _remove(file)


def _remove(file: Path) -> None:
    if not file.exists():
        raise RockyError("the service is not installed")
    try:
        _systemctl("disable", "--now", _NAME)
    finally:
        file.unlink()
    say("the service is removed")


def _install(file: Path, arguments: list[str]) -> None:
    prepare(Profile.HARDWARE, arguments)
    write_whole(file, unit(arguments).encode())
    for command in (["daemon-reload"], ["enable", _NAME], ["restart", _NAME]):
        _systemctl(*command)
    say("the service is running; see `journalctl --user --unit rocky --follow`")


def unit(arguments: list[str]) -> str:
    if (checkout := extras.checkout()) is None:
        raise RockyError("the service runs `./rocky`, so install it with `./rocky service install`")
    command = [str(checkout / "rocky"), "robot", *arguments]
    if "_ROS_WHEELS_BOOTSTRAP_COMPLETE" not in os.environ:  # a ROS 2 was sourced, the last prefix
        setup = Path(os.environ["AMENT_PREFIX_PATH"].split(os.pathsep)[-1], "setup.bash")
        command = ["/bin/bash", "-c", 'source "$0" && exec "$@"', str(setup), *command]
    variables = [f"ROCKY_HOME={paths.home()}", f"ROCKY_CACHE={paths.cache()}"]
    variables += [f"ROS_DOMAIN_ID={os.environ.get('ROS_DOMAIN_ID') or 0}"]
    return _UNIT.format(
        folder=str(Path.cwd()).replace("%", "%%"),
        variables=" ".join(map(_quoted, variables)),
        command=" ".join(map(_quoted, command)).replace("$", "$$"),
    )


def _quoted(word: str) -> str:
    for special, escaped in (("\\", "\\\\"), ('"', '\\"'), ("\n", "\\n"), ("%", "%%")):
        word = word.replace(special, escaped)
    return f'"{word}"'


def _systemctl(*words: str) -> None:
    try:
        subprocess.run(["systemctl", "--user", *words], check=True, capture_output=True, text=True)
    except FileNotFoundError:
        raise RockyError("this system has no systemd: start him with `./rocky robot`") from None
    except subprocess.CalledProcessError as error:
        raise RockyError(f"systemctl --user {words[0]}: {' '.join(error.stderr.split())}") from None
