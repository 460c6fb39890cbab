"""Run Rocky without a robot, until Ctrl-C."""

import argparse

from rocky_bringup import starter
from rocky_bringup.graph.description import Profile
from rocky_cli.commands.launching import add_launch_arguments, parse_arguments


def configure(parser: argparse.ArgumentParser) -> None:
    add_launch_arguments(parser, Profile.SIM)


def run(options: argparse.Namespace) -> None:
    starter.start(Profile.SIM, parse_arguments(options.arguments))
