"""Compare a checkpoint's chunks with what really came next in an episode, beside holding still."""

import argparse
from math import degrees
from pathlib import Path

from rocky_policy.datasets import episodes
from rocky_policy.datasets.checkpoint import Checkpoint


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("checkpoint", type=Path, metavar="CHECKPOINT")
    parser.add_argument("files", nargs="+", type=Path, metavar="EPISODE", help="a held-out .npz")


def run(options: argparse.Namespace) -> None:
    loaded = {path: episodes.load(path) for path in options.files}
    with Checkpoint(options.checkpoint) as checkpoint:
        for path, episode in loaded.items():
            policy, still = map(degrees, checkpoint.errors(episode))
            print(f"{path}: the policy is {policy:.2f}° RMS off, and holding still {still:.2f}°")
