"""He lowers his head, goes limp and counts in. Move him, then hold him still.

The move is stored with his memory. In a simulator, a scripted hand moves him.
"""

import argparse
from pathlib import Path

from rocky_cli import lessons
from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.moves import emote_name
from rocky_common.names import memory


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="+", metavar="NAME")
    parser.add_argument("--seconds", type=float, default=30.0, help="at most; default: 30")
    parser.add_argument("--replace", action="store_true", help="erase a move that has this name")
    keep = "also keep the joints and the camera's pictures there, as an episode"
    parser.add_argument("--keep", type=Path, metavar="DIR", help=keep)


def run(options: argparse.Namespace) -> None:
    name = emote_name(" ".join(options.name))
    with Client() as client:
        # If it cannot be stored, say so before the lesson.
        if name in _taught(client) and not options.replace:
            raise RockyError(
                f"he already has a move named {name}: add --replace, or choose another name"
            )
        if options.keep:
            options.keep.mkdir(mode=0o700, parents=True, exist_ok=True)
            take, episode = lessons.recorded_take(client, options.seconds, name.replace("_", " "))
            print(f"kept {episode.save(options.keep)}")
        else:
            take = lessons.take(client, options.seconds)
        saved = client.call(memory.SAVE_MOVE, name=name, poses=take.poses, replace=options.replace)
    if saved.error:
        raise RockyError(saved.error)
    print(f"learned {name}, {saved.move.seconds:.1f} s")


def _taught(client: Client) -> list[str]:
    names: list[str] = []
    while page := client.call(memory.LIST_MOVES, offset=len(names)).moves:
        names += [move.name for move in page]
    return names
