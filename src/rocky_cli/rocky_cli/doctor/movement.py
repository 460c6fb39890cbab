"""The loop's timing, and every motor against its encoder."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from math import degrees, radians

from rocky_client.client import Client
from rocky_client.command_timing import time_commands
from rocky_common.errors import RockyError
from rocky_common.findings import Finding, Verdict, judged
from rocky_common.names import body
from rocky_common.terminal import say
from rocky_motion.motion.motion_mixer import STOPPED
from rocky_policy.policies.driving import driving
from rocky_policy.policies.first_light import CYCLE, SWELL, WHAT_TO_SEE, FirstLight
from rocky_policy.policies.seams import EVERY_COMMAND
from rocky_policy.tracking import Tracking, tracking

MAX_ERROR = radians(5)
LEAST_TRAVEL = 0.6  # of what was commanded
MAX_JITTER = 0.003  # s
_SPARE_CYCLES = 3
_LAG_TICKS = 60  # of commands from before a cycle, which its first measurements answer
_PATIENCE = 120.0  # s for a cycle; a simulator's time may run slow


def loop(client: Client) -> Iterator[Finding]:
    timing = time_commands(client, lambda: time.sleep(3))
    steady = abs(timing.rate - 100) < 1 and timing.jitter_p99 < MAX_JITTER
    detail = f"{timing.rate:.1f} Hz, jitter p99 {1e3 * timing.jitter_p99:.2f} ms"
    yield judged("motion loop", detail, None if steady else "the machine is busy", Verdict.WARN)


def motors(
    client: Client, cycles: int = 1, delay: Callable[[], float] = float
) -> Iterator[Finding]:
    """Runs first light for at least so many cycles, and judges each motor by its best.

    A busy machine makes the body hold now and then, which spoils a cycle. A bad motor spoils all.
    """
    say(f"watch him: {WHAT_TO_SEE}")
    commands, states = client.collect(EVERY_COMMAND), client.collect(body.JOINT_STATES)
    client.wait(lambda: commands and states, "joint commands and states", 10)
    best: dict[str, Finding] = {}
    with driving(client, FirstLight.for_the_robot(client), delay) as driven_for:

        def wait_for(seconds: float) -> None:
            until = driven_for() + seconds
            client.wait(lambda: driven_for() >= until, "the body to report", _PATIENCE)

        wait_for(SWELL)
        for cycle in range(1, cycles + _SPARE_CYCLES + 1):
            sent, read = max(len(commands) - _LAG_TICKS, 0), len(states)
            wait_for(CYCLE)
            if commands[-1].stopped:
                raise RockyError(STOPPED)
            if not any(each.chunk for each in commands[sent:]):
                raise RockyError(f"motion plays no chunk: {client.health['motion'].message}")
            for name, found in tracking(commands[sent:], states[read:]).items():
                if name not in best or best[name].verdict is not Verdict.OK:
                    best[name] = judge_motor(name, found)
            if cycle >= cycles and all(each.verdict is Verdict.OK for each in best.values()):
                break
    client.wait(lambda: not commands[-1].chunk, "the last chunk to run out", _PATIENCE)
    yield from best.values()


def judge_motor(name: str, found: Tracking) -> Finding:
    detail = (
        f"moved {degrees(found.measured):.0f}° of {degrees(found.commanded):.0f}°, "
        f"{degrees(found.error):.1f}° RMS off, {1e3 * found.lag:.0f} ms behind"
    )
    if found.measured < LEAST_TRAVEL * found.commanded:
        return judged(name, detail, "is it blocked, or its cable loose?")
    wrong = found.error > MAX_ERROR
    return judged(name, detail, "is it mounted in its own place?" if wrong else None)
