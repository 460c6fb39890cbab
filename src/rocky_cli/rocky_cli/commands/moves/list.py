"""Print the moves that he has learned, oldest first, whether or not he runs."""

import argparse

from rocky_brain.memory.store import Memory


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no options."""


def run(options: argparse.Namespace) -> None:
    with Memory() as memory:
        for move in memory.moves.all():
            print(f"{move.seconds:6.1f} s  {move.name}")
