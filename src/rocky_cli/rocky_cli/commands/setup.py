"""Do every download and build that these launch arguments need, so that a start works offline.

Where an earlier set-up had to settle for a second-choice model, this tries for the first again.
"""

import argparse
import os

from rocky_bringup.graph.description import Profile
from rocky_cli.commands.launching import add_launch_arguments, prepare
from rocky_common.terminal import say
from rocky_models.choosing import TRY_AGAIN


def configure(parser: argparse.ArgumentParser) -> None:
    add_launch_arguments(parser, Profile.SIM)


def run(options: argparse.Namespace) -> None:
    os.environ[TRY_AGAIN] = "1"
    prepare(Profile.SIM, options.arguments)
    say("set-up is complete")
