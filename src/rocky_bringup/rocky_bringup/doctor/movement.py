"""The loop's timing, and every motor against its encoder."""

from __future__ import annotations

import time
from collections.abc import Iterator
from math import degrees, radians

from rocky_bringup.client import Client
from rocky_bringup.command_timing import time_commands
from rocky_bringup.doctor.findings import Finding, Verdict, judged
from rocky_bringup.models.choosing import say
from rocky_bringup.tracking import Tracking, tracking
from rocky_common.names import body
from rocky_motion.motion.emotes import SELF_TEST

MAX_ERROR = radians(5)
LEAST_TRAVEL = 0.6  # of what was commanded
MAX_JITTER = 0.003  # s


def loop(client: Client) -> Iterator[Finding]:
    timing = time_commands(client, lambda: time.sleep(3))
    steady = abs(timing.rate - 100) < 1 and timing.jitter_p99 < MAX_JITTER
    detail = f"{timing.rate:.1f} Hz, jitter p99 {1e3 * timing.jitter_p99:.2f} ms"
    yield judged("motion loop", detail, None if steady else "the machine is busy", Verdict.WARN)


def motors(client: Client) -> Iterator[Finding]:
    say(
        "watch him: he looks to HIS left and right, down and up, tilts left and right, rises, "
        "turns his body left and right, and dips his left antenna, then his right"
    )
    commands, states = client.collect(body.JOINT_COMMANDS), client.collect(body.JOINT_STATES)
    client.wait(lambda: commands and states, "joint commands and states", 10)
    if error := client.send(body.EMOTE, name=SELF_TEST).result(60).error:
        yield Finding(Verdict.FAIL, "motors", error)
        return
    for name, found in tracking(commands[:], states[:]).items():
        yield judge_motor(name, found)


def judge_motor(name: str, found: Tracking) -> Finding:
    detail = (
        f"moved {degrees(found.measured):.0f}° of {degrees(found.commanded):.0f}°, "
        f"{degrees(found.error):.1f}° RMS off, {1e3 * found.lag:.0f} ms behind"
    )
    if found.measured < LEAST_TRAVEL * found.commanded:
        return judged(name, detail, "is it blocked, or its cable loose?")
    wrong = found.error > MAX_ERROR
    return judged(name, detail, "is it mounted in its own place?" if wrong else None)
