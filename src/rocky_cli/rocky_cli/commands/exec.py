"""Run a command inside Rocky's environment, on the graph's network settings."""

import argparse
import os

from rocky_common import network
from rocky_common.errors import RockyError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("program", metavar="CMD")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)


def run(options: argparse.Namespace) -> None:
    command = [options.program, *options.arguments]
    try:
        os.execvpe(options.program, command, {**os.environ, **network.variables()})
    except OSError as error:
        raise RockyError(f"{options.program}: {error.strerror}") from error
