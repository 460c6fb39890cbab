"""Erase a move for good, whether or not he runs."""

import argparse

from rocky_brain.memory.store import Memory


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="+", metavar="NAME")


def run(options: argparse.Namespace) -> None:
    with Memory() as memory:
        move = memory.moves.named(" ".join(options.name))
        memory.forget_move(move.id)
    print(f"forgot {move.name}")
