"""Learn the recorded-move files of Pollen's SDK, whether or not he runs.

Each becomes a move with its file's name, fitted to his default limits. Their sounds are left out.
If any file is refused, none is learned.
"""

import argparse
from pathlib import Path

from rocky_brain.memory.store import Memory
from rocky_common.errors import RockyError
from rocky_common.moves import emote_name
from rocky_motion.motion.limits import limits_of
from rocky_motion.motion.settings import MotionSettings
from rocky_motion.teaching.fitting import Fitted, fit
from rocky_motion.teaching.sdk_moves import read_sdk_move


def configure(parser: argparse.ArgumentParser) -> None:
    parser.prog = "rocky move import"
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE.json")
    parser.add_argument("--replace", action="store_true", help="erase moves that have these names")


def run(options: argparse.Namespace) -> None:
    fitted: dict[str, Fitted] = {}
    for path in options.files:
        try:
            if (name := emote_name(path.stem)) in fitted:
                raise RockyError(f"another of these files is also named {name}")
            fitted[name] = fit(*read_sdk_move(path), limits_of(MotionSettings()))
        except RockyError as error:
            raise RockyError(f"{path}: {error}") from None
    with Memory() as memory, memory.database.change():
        if not options.replace and (used := fitted.keys() & {m.name for m in memory.moves.all()}):
            listed = ", ".join(sorted(used))
            raise RockyError(
                f"he already has a move named {listed}: add --replace, or rename the file"
            )
        moves = [
            memory.moves.save(name, each.numbers, replace=True) for name, each in fitted.items()
        ]
    for move in moves:
        print(f"learned {move.name}, {move.seconds:.1f} s")
        for note in fitted[move.name].notes:
            print(f"  {note}")
