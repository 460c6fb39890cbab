"""Break each part of a scripted Rocky, and check that he owns up and recovers.

Each NAME runs the drills whose names contain it, such as "kill voice" or "link". Everything happens
in network and mount namespaces of the benchmark's own. docs/drills.md describes the checks.
"""

from __future__ import annotations

import argparse
import json
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

from rocky_common.errors import RockyError

if TYPE_CHECKING:
    from rocky_system_tests.drills.drill import Verdict

#: Runs a command as the root of a machine that has only loopback.
SANDBOX = (
    *("unshare", "--map-root-user", "--mount", "--net"),
    *("sh", "-c", 'ip link set lo up && exec "$@"', "sh"),
)
_SANDBOXED = "ROCKY_DRILL_SANDBOX"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="by default, every drill")
    parser.add_argument("--list", action="store_true", help="only print the drills' names")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each drill")
    parser.add_argument("--turns", type=int, default=1000, help="of the soak; default: 1000")


def run(options: argparse.Namespace) -> None:
    if not 10 <= options.turns <= 100_000:
        raise RockyError("--turns must be from 10 to 100,000")
    if not (options.list or os.environ.get(_SANDBOXED)):
        os.execvpe(SANDBOX[0], [*SANDBOX, *sys.orig_argv], {**os.environ, _SANDBOXED: "1"})
    from rocky_system_tests.drills import app, devices, link, nodes, soak

    groups = [nodes.GROUP, devices.DISK, devices.AUDIO, link.GROUP, *app.GROUPS]
    groups.append(soak.group(options.turns))
    known = [name for group in groups for name in group.drills]
    for wanted in options.names:
        if not any(wanted in name for name in known):
            raise RockyError(f"no drill's name contains {wanted!r}: see --list")
    chosen = [name for name in known if any(each in name for each in options.names or [""])]
    if options.list:
        print(*chosen, sep="\n")
        return
    statuses = []
    for group in groups:
        # Fast DDS reads its profile once in a process, and two hosts need another than one does.
        process = multiprocessing.get_context("fork").Process(
            target=_report, args=[group.run(chosen), options.json], daemon=True
        )
        process.start()
        process.join()
        statuses.append(process.exitcode)
    if any(statuses):
        raise RockyError("a drill failed")


def _report(verdicts: Iterator[Verdict], as_json: bool) -> None:
    signal.signal(signal.SIGINT, lambda *_: sys.exit(130))
    failed = False
    try:
        for verdict in verdicts:
            print(json.dumps(asdict(verdict)) if as_json else _line(verdict), flush=True)
            failed |= bool(verdict.faults or verdict.is_late)
    except RockyError as error:
        sys.exit(f"rocky: {error}")
    sys.exit(failed)


def _line(verdict: Verdict) -> str:
    faults = [*verdict.faults, *[f"later than {verdict.allowed:g} s"] * verdict.is_late]
    back = "" if verdict.answered_after is None else f"{verdict.answered_after:.1f} s"
    remarks = "; ".join([*faults, *verdict.notes])
    return f"{'FAIL' if faults else 'ok':5}{verdict.name:38}{back:>7}  {remarks}"
