"""Train a small ACT policy on a dataset. Other options go to LeRobot's trainer, and win."""

import argparse
from pathlib import Path

from rocky_common.errors import RockyError
from rocky_policy.datasets import training


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dataset", type=Path, metavar="DATASET", help="from `export`")
    parser.add_argument("checkpoint", type=Path, metavar="CHECKPOINT", help="a new folder")
    parser.add_argument("--steps", type=int, default=1500, help="default: 1500")
    held_out = "leave out the last N episodes, for `score`; default: 1"
    parser.add_argument("--hold-out", type=int, default=1, metavar="N", help=held_out)
    parser.set_defaults(rest=[])


def run(options: argparse.Namespace) -> None:
    if options.steps < 1:
        raise RockyError("--steps must be at least 1")
    training.train(
        options.dataset, options.checkpoint, options.steps, options.hold_out, options.rest
    )
    print(f"trained {options.checkpoint}")
