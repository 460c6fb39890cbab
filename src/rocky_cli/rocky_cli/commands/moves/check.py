"""Check a policy against a fake robot, with no simulator and away from any running Rocky.

    ./rocky move check python examples/nodding_policy.py

The fake robot publishes joint states, its description, grey pictures and an instruction. Its clock
is an hour slow. It judges the shape, rate, timing and continuity of the chunks that come back.
"""

import argparse
import contextlib
import os
import signal
import subprocess

from rocky_bringup.running_graph import isolated
from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.findings import report
from rocky_policy.policies import conduct
from rocky_policy.policies.fake_robot import FakeRobot

_START_TIMEOUT = 180.0  # s; a model may have to load


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seconds", type=float, default=5.0, help="to listen for; default: 5")
    parser.add_argument("--task", default="wave", help="the instruction; default: wave")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="what starts the policy")


def run(options: argparse.Namespace) -> None:
    command = options.command[options.command[:1] == ["--"] :]
    if not command:
        raise RockyError("give the command that starts the policy")
    if not 1 <= options.seconds <= 600:
        raise RockyError("--seconds must be from 1 to 600")
    with isolated(), Client() as client:
        robot = FakeRobot(client.node, options.task)
        received = robot.received
        with subprocess.Popen(command, stdout=2, process_group=0) as policy:
            try:
                client.wait(
                    lambda: received.chunks or received.refusals or policy.poll() is not None,
                    "a chunk on /rocky/policy/chunks",
                    _START_TIMEOUT,
                )
                with contextlib.suppress(subprocess.TimeoutExpired):
                    policy.wait(options.seconds)
                if policy.returncode:
                    raise RockyError(f"the policy ended with status {policy.returncode}")
                findings = list(conduct.judge(received, robot.now()))
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(policy.pid, signal.SIGKILL)  # it may be a script that starts others
    report(findings)
