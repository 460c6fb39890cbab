"""Sight: how the head settles on a face, what tracking costs, and how well he names objects.

With --pictures it works out the thresholds for your own objects, camera and room.
"""

from __future__ import annotations

import argparse
import os
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the graph; NumPy reads it on import

from rocky_benchmarks import sight_objects
from rocky_common import extras


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--only", choices=("gaze", "objects"))
    parser.add_argument("--split", choices=("held-out", "tuning"), default="held-out")
    parser.add_argument(
        "--pictures",
        type=Path,
        metavar="FOLDER",
        help="holds a folder of pictures for each of at least four objects; the first half of"
        " each, by name, teach it",
    )


def run(options: argparse.Namespace) -> None:
    if options.pictures:
        sight_objects.measure(sight_objects.photographed(options.pictures))
        return
    extras.install("render")
    if options.only != "objects":
        extras.install("dev")
        from rocky_benchmarks import sight_gaze

        sight_gaze.measure()
    if options.only != "gaze":
        print(f"rendered objects, {options.split}")
        sight_objects.measure(sight_objects.rendered(options.split))
