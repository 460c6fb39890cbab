"""Write the episodes in a folder as a LeRobot dataset, and load it again with LeRobot."""

import argparse
from pathlib import Path

from rocky_common.errors import RockyError
from rocky_policy.datasets import episodes, exporting


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="from `record`")
    parser.add_argument("dataset", type=Path, metavar="DATASET", help="a new folder")
    width = "of the pictures, in pixels, or 0 to leave them out; default: 160"
    parser.add_argument("--width", type=int, default=160, help=width)


def run(options: argparse.Namespace) -> None:
    if not 0 <= options.width <= 1920:
        raise RockyError("--width must be from 0 to 1920")
    files, target = episodes.files_in(options.folder), options.dataset.absolute()
    target.parent.mkdir(parents=True, exist_ok=True)
    count, frames, pictures = exporting.export(files, target, options.width)
    print(f"{target}: {count} episodes, {frames:,} frames, {'with' if pictures else 'no'} pictures")
