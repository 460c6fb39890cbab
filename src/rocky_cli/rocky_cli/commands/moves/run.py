"""Let a LeRobot checkpoint drive the running Rocky, until Ctrl-C."""

import argparse
import math
from pathlib import Path

from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.names import body
from rocky_common.terminal import say
from rocky_policy.datasets.checkpoint import Checkpoint
from rocky_policy.datasets.episodes import FPS
from rocky_policy.policies.driving import driving


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("checkpoint", type=Path, metavar="CHECKPOINT")
    parser.add_argument("--task", help="the instruction to publish, for a policy that reads one")
    parser.add_argument("--seconds", type=float, default=math.inf, help="stop after this long")
    parser.add_argument("--fps", type=float, default=FPS, help=f"of its dataset; default: {FPS}")


def run(options: argparse.Namespace) -> None:
    if not (1 <= options.fps <= 200 and options.seconds > 0):
        raise RockyError("--fps must be from 1 to 200, and --seconds above 0")
    with Checkpoint(options.checkpoint, options.fps) as checkpoint, Client() as client:
        if options.task:
            client.node.publisher(body.INSTRUCTION).publish(
                body.INSTRUCTION.type(data=options.task)
            )
        with driving(client, checkpoint) as driven_for:
            say("the policy is driving him")
            client.wait(lambda: driven_for() >= options.seconds, "the end", math.inf)
