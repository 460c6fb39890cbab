"""Record episodes of a task by hand: his joints, and his camera's pictures if there are any.

Each is a lesson, as in `teach`. They are added to those that DIR holds already.
"""

import argparse
from pathlib import Path

from rocky_cli import lessons
from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.terminal import say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--task", required=True, help="the instruction, such as 'wave hello'")
    parser.add_argument("--episodes", type=int, default=5, help="default: 5")
    parser.add_argument("--seconds", type=float, default=30.0, help="at most, each; default: 30")


def run(options: argparse.Namespace) -> None:
    if options.episodes < 1 or not 0 < len(options.task.strip()) <= 1000:
        raise RockyError("give at least one episode, and a task of 1 to 1,000 characters")
    options.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with Client() as client:
        for number in range(1, options.episodes + 1):
            say(f"episode {number} of {options.episodes}")
            _, episode = lessons.recorded_take(client, options.seconds, options.task.strip())
            pictures = len(episode.pictures) if episode.has_pictures else "no"
            path = episode.save(options.folder)
            print(f"{path}: {episode.times[-1]:.1f} s, {pictures} pictures", flush=True)
