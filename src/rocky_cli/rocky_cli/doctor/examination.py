"""Finds the running Rocky or starts one, and puts him through every check."""

from __future__ import annotations

import contextlib
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping

from rocky_bringup import graph
from rocky_bringup.graph.description import Profile
from rocky_bringup.running_graph import isolated
from rocky_cli.commands.launching import prepare
from rocky_cli.doctor import hearing, movement, system
from rocky_client.client import Client
from rocky_common import paired_robot
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError
from rocky_common.findings import Finding, Verdict
from rocky_common.health import Level
from rocky_common.terminal import say

LOOK_AROUND = 3.0  # s to find a Rocky that is running
START_TIMEOUT = 300.0  # s
SETTLED_ERROR = 15.0  # s after which a node's error is not part of starting


class Examination:
    def __init__(self, given: Mapping[str, str]) -> None:
        self.audio_backend = ""
        self._given = given
        robot = {each.name: each.hardware_default for each in graph.ARGUMENTS}
        if given.get("body", "reachy") != "reachy":
            robot = {}
        self._arguments = {name: value for name, value in robot.items() if value} | dict(given)
        graph.resolve(Profile.SIM, self._arguments)

    def findings(self) -> Iterator[Finding]:
        yield from system.versions()
        with Client() as client:
            if finds_rocky(client, self._given):
                yield from self._examine(client)
                return
        arguments = graph.resolve(Profile.SIM, self._arguments)
        if arguments["body"] == "reachy":
            robot = system.robot(DaemonAddress.parse(arguments["robot_host"]))
            if robot.verdict is Verdict.FAIL:
                yield robot
                yield Finding(Verdict.SKIPPED, "the rest", "without a robot, add body:=kinematic")
                return
        with self._started() as process, Client() as client:
            yield from self._examine(client, lambda: process.poll() is not None)

    @contextlib.contextmanager
    def _started(self) -> Iterator[subprocess.Popen[bytes]]:
        """With an empty memory, so that nothing said during the checks is learned."""
        arguments = {"console_port": "0", **self._arguments}
        words = [f"{name}:={value}" for name, value in arguments.items()]
        prepare(Profile.SIM, words)
        say("starting Rocky; a robot will raise its head")
        command = ["setpriv", "--pdeathsig", "TERM", sys.executable, "-m", "rocky_cli"]
        paired = paired_robot.load()
        with isolated():
            paired_robot.save(paired)
            with subprocess.Popen([*command, "sim", *words], stdout=subprocess.DEVNULL) as process:
                try:
                    yield process
                finally:
                    process.terminate()

    def _examine(self, client: Client, died: Callable[[], bool] = bool) -> Iterator[Finding]:
        _wait_for_start(client, died)
        health = dict(client.health)
        address = health["body"].values.get("robot_host") if "body" in health else None
        if address and "link" not in health:  # that node reports on the app
            yield system.daemon(DaemonAddress.parse(address))
        yield from system.nodes(health)
        if "audio_io" in health:
            self.audio_backend = health["audio_io"].values["backend"]
        checks = (
            ("motion loop", movement.loop, ("motion",)),
            ("motors", movement.motors, ("motion", "body")),
            ("hearing", hearing.check, ("motion", "body", "audio_io", "conversation", "voice")),
        )
        for subject, check, needs in checks:
            if missing := [node for node in needs if not client.is_ready(node)]:
                yield Finding(Verdict.FAIL, subject, f"not checked: {missing[0]} is not ready")
            elif check is hearing.check and self.audio_backend == "topics":
                yield Finding(Verdict.SKIPPED, subject, "audio:=topics has no microphone to check")
            else:
                try:
                    yield from check(client)
                except RockyError as error:
                    yield Finding(Verdict.FAIL, subject, str(error))


def finds_rocky(client: Client, given: Mapping[str, str]) -> bool:
    """Whether one is running already, to whom no launch arguments can be given."""
    with contextlib.suppress(RockyError):
        client.wait(lambda: client.health, "a running Rocky", LOOK_AROUND)
    if client.health and given:
        raise RockyError("Rocky is running: stop him, or leave out the arguments")
    return bool(client.health)


def _wait_for_start(client: Client, died: Callable[[], bool]) -> None:
    """Until each node is ready or is stuck on an error, which the report will then show."""
    began = time.monotonic()

    def settled(node: str) -> bool:
        late = time.monotonic() - began > SETTLED_ERROR
        report = client.health.get(node)
        stuck = report is None or report.level is Level.ERROR
        starved = node == "motion" and not client.is_ready("body")
        return client.is_ready(node) or (late and (stuck or starved))

    with contextlib.suppress(RockyError):
        client.wait(lambda: died() or all(map(settled, graph.SETTINGS)), "the start", START_TIMEOUT)
    if died():
        raise RockyError("Rocky did not start, for the reason above")
