"""The time from the end of a spoken stop word until he is still.

Launch arguments go to the graph, such as llm:=NAME. The words are read by Piper's voices.
"""

from __future__ import annotations

import argparse
import contextlib
import itertools
import math
import statistics
import time
from collections.abc import Iterator
from typing import Any

from rocky_benchmarks.latency import clips
from rocky_bringup.running_graph import running_graph
from rocky_cli.commands.launching import parse_arguments
from rocky_client.client import Client
from rocky_client.microphone import Microphone
from rocky_common.errors import RockyError
from rocky_common.live_turn import Phase
from rocky_common.names import body, memory, turn
from rocky_common.stamps import read_seconds
from rocky_interfaces.msg import BodyState
from rocky_motion.kinematics.pose import REST
from rocky_motion.messages import read_pose
from rocky_policy.policies.driving import driving
from rocky_policy.policies.first_light import FirstLight

PHRASES = ("Stop.", "Rocky, stop moving.", "Freeze!", "Please be quiet.", "Wait.")
ACTIVITIES = ("move", "policy", "lesson", "thinking")
_SWAY = [n for tick in range(3000) for n in REST._replace(yaw=0.5 * math.sin(tick / 25))]
_STILL = 50  # body states with one pose, which is a second


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("arguments", nargs="*", metavar="name:=value")
    parser.add_argument("--trials", type=int, default=15, help="of each activity; default: 15")


def run(options: argparse.Namespace) -> None:
    if options.trials < 1:
        raise RockyError("--trials must be at least 1")
    readings = zip(itertools.cycle(PHRASES), itertools.cycle(clips.VOICES))
    said = [clips.read_aloud(*each) for each in itertools.islice(readings, options.trials)]
    with (
        running_graph(None, **parse_arguments(options.arguments)),
        Client() as client,
        Microphone(client) as microphone,
    ):
        client.call(memory.SAVE_MOVE, name="sway", poses=_SWAY)
        states, phases = client.collect(body.BODY_STATE), client.collect(turn.TURN_STATE)
        for activity in ACTIVITIES:
            delays = []
            for clip in said:
                client.call(turn.HUSH)
                client.wait(lambda: phases and phases[-1].phase == Phase.LISTENING, "quiet")
                with _doing(client, activity, states):
                    states.clear()
                    sound = microphone.play(clip.samples)
                    sound.done.wait()
                    delays.append(_still_since(client, states) - sound.began - clip.voiced[1])
            print(
                f"{activity:10}{sum(delay < 1 for delay in delays)} of {len(delays)} within 1 s; "
                f"median {statistics.median(delays):.2f} s, worst {max(delays):.2f} s",
                flush=True,
            )


@contextlib.contextmanager
def _doing(client: Client, activity: str, states: list[Any]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        if activity == "policy":
            stack.enter_context(driving(client, FirstLight.for_the_robot(client)))
        elif activity == "lesson":
            stack.callback(client.send(body.RECORD_MOVE).cancel)
            client.wait(lambda: states[-1].mode == BodyState.GUIDED, "him to let go")
            time.sleep(3)  # until the scripted hand waves
        else:
            stack.callback(client.send(body.EMOTE, name="sway").cancel)
        time.sleep(1.5)
        if activity == "thinking":
            client.send(turn.CONVERSE, text="Tell me how you would build a bridge.")
        yield


def _still_since(client: Client, states: list[Any]) -> float:
    """Infinite if he missed the word. He breathes unless he is halted, so nothing else is still."""

    def since() -> float | None:
        for _, same in itertools.groupby(states[:], lambda each: (read_pose(each), each.mode)):
            if len(held := list(same)) >= _STILL and held[0].mode != BodyState.GUIDED:
                return read_seconds(held[0].header.stamp)
        return None

    try:
        return client.wait(since, "him to stop", 6)
    except RockyError:
        return math.inf
