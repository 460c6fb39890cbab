"""Teach him moves by hand, let a policy drive him, and record datasets to train one on."""

import argparse

from rocky_cli.commands import dispatch

COMMANDS = {
    "teach": "he goes limp, and learns the move that your hands make",
    "play": "play a move or any other emote",
    "list": "print the moves that he has learned",
    "forget": "erase a move",
    "import": "learn the SDK's recorded-move files",
    "first-light": "drive every motor with a slow sine, and report",
    "check": "check a policy against a fake robot",
    "record": "record episodes of a task, by hand",
    "export": "write episodes as a LeRobot dataset",
    "train": "train a small ACT policy on a dataset",
    "score": "compare a checkpoint's predictions with an episode",
    "run": "let a LeRobot checkpoint drive him",
}
_MODULES = {"import": "importing", "first-light": "first_light"}  # where Python forbids the name


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", choices=COMMANDS, metavar="COMMAND", help="each has its own --help")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    parser.epilog = "\n".join(f"{name:13}{summary}" for name, summary in COMMANDS.items())


def run(options: argparse.Namespace) -> None:
    module = _MODULES.get(options.name, options.name)
    argv = [module, *options.arguments]
    dispatch("rocky move", {module: COMMANDS[options.name]}, "rocky_cli.commands.moves", argv)
