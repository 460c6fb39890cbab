"""Pair this PC with the Rocky app on a robot, in place of any PC that was paired before.

The robot says a code aloud, and you type it. From then on `rocky robot` uses that robot.
"""

import argparse
import sys

from rocky_bridge import pairing
from rocky_bridge.dialling import RefusedError
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError
from rocky_common.terminal import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "host",
        nargs="?",
        default="reachy-mini.local",
        help="the robot, or the computer that a Lite is plugged into; default: %(default)s",
    )


def run(options: argparse.Namespace) -> None:
    app = DaemonAddress.parse(options.host).app
    while True:
        pairing.say_code(app)
        say("type the code that the robot says, or press Enter to hear it again")
        if not (line := sys.stdin.readline()):
            raise RockyError("no code was typed")
        try:
            if line.strip():
                pairing.pair(app, line)
                say(f"paired with {app.host}; `./rocky robot` starts him")
                return
        except RefusedError as error:
            if not sys.stdin.isatty():
                raise
            say(str(error))
