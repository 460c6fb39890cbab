"""Play a taught move, or any other emote, on the running Rocky. Ctrl-C ends it."""

import argparse

from rocky_cli.motion_goals import run_goal
from rocky_client.client import Client
from rocky_common.moves import emote_name
from rocky_common.names import body


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="+", metavar="NAME")


def run(options: argparse.Namespace) -> None:
    name = emote_name(" ".join(options.name))
    with Client() as client:
        run_goal(client, body.EMOTE, name=name)
