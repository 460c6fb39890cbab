"""The `rocky` command line.

A command is a module with `configure(parser)` and `run(options)`. Only the chosen one is imported,
so that no command waits for another's libraries.
"""

from __future__ import annotations

import argparse
import importlib
from collections.abc import Mapping, Sequence
from importlib.util import find_spec

from rocky_common.errors import RockyError


def dispatch(
    program: str,
    commands: Mapping[str, str],
    package: str,
    argv: Sequence[str],
    elsewhere: Mapping[str, str] | None = None,
    epilog: str = "",
) -> None:
    """Run the module of `package` that `argv` names. `commands` gives each one's summary.

    `elsewhere` gives another package for some commands, which need not be installed.
    """
    parser = argparse.ArgumentParser(prog=program, epilog=epilog)
    choices = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in commands.items():
        choices.add_parser(name, help=summary, add_help=False)
    name = parser.parse_args(argv[:1]).command

    package = (elsewhere or {}).get(name, package)
    if not find_spec(needed := package.partition(".")[0]):
        raise RockyError(f"`{program} {name}` needs the package {needed}: build it with colcon")
    module = importlib.import_module(f"{package}.{name}")
    parser = argparse.ArgumentParser(
        prog=f"{program} {name}",
        description=module.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    module.configure(parser)
    # A command that hands options on to another program says so with a default for `rest`.
    if parser.get_default("rest") is None:
        module.run(parser.parse_args(argv[1:]))
    else:
        options, rest = parser.parse_known_args(argv[1:])
        options.rest = rest
        module.run(options)
