"""Run Rocky on a Reachy Mini, until Ctrl-C."""

import argparse
import asyncio

from rocky_bringup import starter
from rocky_bringup.cli.launching import add_launch_arguments, prepare
from rocky_bringup.graph.description import Profile


def configure(parser: argparse.ArgumentParser) -> None:
    add_launch_arguments(parser, Profile.HARDWARE)


def run(options: argparse.Namespace) -> None:
    asyncio.run(starter.run(prepare(Profile.HARDWARE, options.arguments)))
