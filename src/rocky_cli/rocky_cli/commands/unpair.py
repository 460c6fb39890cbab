"""Erase this PC's key to the robot, and tell the robot to forget this PC."""

import argparse

from rocky_bridge import pairing
from rocky_common.terminal import say


def configure(parser: argparse.ArgumentParser) -> None:
    """It has no options."""


def run(options: argparse.Namespace) -> None:
    told = pairing.unpair()
    say("unpaired" if told else "this PC's key is erased; the robot could not be told")
