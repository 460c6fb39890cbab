"""Drive every motor with a slow sine through the policy interface, and report on each link.

It uses the Rocky that is running. With launch arguments, such as body:=mujoco, or if none is
running, it starts one of its own with no model.
"""

import argparse
import contextlib
import random
import tempfile
from collections.abc import Iterator
from math import degrees
from pathlib import Path

from rocky_bringup.graph.description import Profile
from rocky_bringup.running_graph import running_graph
from rocky_cli.commands.launching import parse_arguments, prepare
from rocky_cli.doctor import movement
from rocky_cli.doctor.examination import finds_rocky
from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.findings import Finding, judged, report
from rocky_policy.datasets import episodes
from rocky_policy.policies import seams
from rocky_policy.policies.first_light import SWELL
from rocky_policy.policies.observations import Observation, Observer


def configure(parser: argparse.ArgumentParser) -> None:
    parser.prog = "rocky move first-light"
    parser.add_argument("arguments", nargs="*", metavar="name:=value")
    parser.add_argument("--cycles", type=int, default=2, help="of 5 s each; default: 2")
    delay = "hold each chunk back by a random time up to this; default: 200"
    parser.add_argument("--delay", type=float, default=200.0, metavar="MS", help=delay)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the episode, with pictures")


def run(options: argparse.Namespace) -> None:
    if not (1 <= options.cycles <= 100 and 0 <= options.delay <= 2000):
        raise RockyError("--cycles must be from 1 to 100, and --delay from 0 to 2000")
    given = parse_arguments(options.arguments)
    with contextlib.ExitStack() as stack:
        with Client() as client:
            running = finds_rocky(client, given)
        if not running:
            prepare(Profile.SIM, ["models:=scripted", *options.arguments])
            stack.enter_context(running_graph(None, **{"models": "scripted", **given}))
        client = stack.enter_context(Client())
        client.wait_until_ready(["motion", "body"])
        report(_findings(client, options))


def _findings(client: Client, options: argparse.Namespace) -> Iterator[Finding]:
    seen: list[Observation] = []
    commands = client.collect(seams.EVERY_COMMAND)
    with Observer(client, seen.append, pictures=bool(options.keep)):
        yield from movement.motors(
            client, options.cycles, lambda: random.uniform(0, options.delay / 1e3)
        )
        driven = [each for each in commands[:] if each.chunk]
    # Until the sines have swelled he is also leaving the pose that he was in.
    boundaries, steps = seams.steps(driven[round(100 * SWELL) :])
    name, worst = max(steps.items(), key=lambda each: each[1].at_boundaries / each[1].inside)
    detail = (
        f"at {boundaries} boundaries, the longest step of the worst motor, {name}, is "
        f"{degrees(worst.at_boundaries):.4f}°, and inside chunks {degrees(worst.inside):.4f}°"
    )
    yield judged("chunks", detail, None if worst.seamless else "is the machine or link overloaded?")

    with tempfile.TemporaryDirectory() as scratch:
        path = episodes.Episode.of(seen[:], "first light").save(options.keep or Path(scratch))
        kept = episodes.load(path)
    detail = f"{len(kept.times)} joint states in {kept.times[-1]:.1f} s, written and read back"
    yield judged("recorder", detail + (f" at {path}" if options.keep else ""), None)
