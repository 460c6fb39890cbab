"""Check the machine and the robot. The report, on standard output, can go into a bug report.

It checks the Rocky that is running. If none is, it starts one as `rocky robot` would, with these
launch arguments; body:=kinematic or another simulated body checks a machine without a robot.
The robot moves gently for ten seconds, and you are asked to speak.
"""

import argparse

from rocky_cli.commands.launching import parse_arguments
from rocky_cli.doctor import hearing
from rocky_cli.doctor.examination import Examination
from rocky_common import echo_test
from rocky_common.findings import Finding, Verdict, report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("arguments", nargs="*", metavar="name:=value")


def run(options: argparse.Namespace) -> None:
    examination = Examination(parse_arguments(options.arguments))

    def remember_echo(finding: Finding) -> None:
        if finding.subject == hearing.ECHO and finding.verdict is not Verdict.SKIPPED:
            echo_test.remember(examination.audio_backend, passed=finding.verdict is Verdict.OK)

    report(examination.findings(), remember_echo)
