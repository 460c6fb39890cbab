"""Plays a recording to a graph of its own, and says how that went."""

from __future__ import annotations

import contextlib
import json
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from rocky_bags import replay_setup
from rocky_bags.comparison import Difference, compare
from rocky_bags.pacing import Pacer
from rocky_bags.player import Player
from rocky_bags.recorded_model import RecordedModel, Replies
from rocky_bags.recording import Recording
from rocky_bags.rules import Rules
from rocky_bags.stalls import StallMeter
from rocky_bags.timeline import Timeline
from rocky_brain.llm.scripted_ollama import MODEL
from rocky_bringup import graph
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.names import body, memory
from rocky_motion.motion.limits import limits_of
from rocky_motion.motion.settings import MotionSettings
from rocky_recorder import topics
from rocky_recorder.tap import Tap

_TICK = 0.02  # s
_LEAD_IN = 0.5  # s before the first input
_RUN_OUT = 1.0  # s after the bag's end
_STALL = 0.5  # s


@dataclass(frozen=True)
class Verdict:
    differences: list[Difference]
    broken_rules: list[str]
    tolerated: list[Difference]  # those that a live model is expected to make
    stall: float  # s; the longest for which the machine stood still, measured outside the nodes

    @property
    def is_in_doubt(self) -> bool:
        """It failed, but on a machine that stalled. A node that froze by itself does not count."""
        return not self.passed and self.stall > _STALL

    @property
    def passed(self) -> bool:
        return not (self.differences or self.broken_rules)


def check(recorded: Recording, arguments: Mapping[str, str]) -> Verdict:
    """`arguments` are launch arguments that beat those drawn from the bag."""
    parameters = replay_setup.parameters(recorded)
    rules = Rules(limits_of(MotionSettings(**parameters["motion"])))  # type: ignore[arg-type]
    timeline = Timeline(recorded.timeline.attentive_for)
    pacer = Pacer(recorded.gates, recorded.inputs[0][0] - _LEAD_IN)
    with contextlib.ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="rocky-")))
        replay_setup.fill_home(home, recorded.starting_point)
        file = home / "parameters.yaml"
        file.write_text(json.dumps({n: {"ros__parameters": p} for n, p in parameters.items()}))
        launch = replay_setup.arguments(recorded) | {"params_file": str(file)}
        if not recorded.live:
            model = stack.enter_context(_serving(recorded, lambda: pacer.prompted))
            launch |= {"llm": MODEL, "ollama_url": model.url}
        stack.enter_context(running_graph(home, **launch | dict(arguments)))
        client = stack.enter_context(Client())
        stall = _play(client, recorded, pacer, timeline, rules)
    found = compare(recorded.timeline, timeline, recorded.end)
    tolerated = [each for each in found if recorded.live and each.of_wording]
    differences = [each for each in found if each not in tolerated]
    return Verdict(differences, rules.broken(), tolerated, stall)


def _play(
    client: Client, recorded: Recording, pacer: Pacer, timeline: Timeline, rules: Rules
) -> float:
    """Returns the longest stall."""
    tap = Tap(client.node, topics.BEHAVIOUR)
    client.wait_until_ready(graph.SETTINGS)
    player = Player(client, recorded.inputs)
    if recorded.starting_point.watching:
        client.call(memory.WATCH, data=True)
    last = time.monotonic()
    with StallMeter() as stalls:
        while pacer.position < recorded.end + _RUN_OUT:
            time.sleep(_TICK)
            for _, topic, message in tap.take():
                timeline.add(pacer.position, topic, message)
                rules.add(topic, message)
            rules.count_commanders(client.node.count_publishers(body.JOINT_COMMANDS.name))
            now = time.monotonic()
            pacer.advance(now - last, timeline.progress)
            last = now
            if player.play_until(pacer.position, pacer.skipped):
                timeline.note_activity(pacer.position)
    return stalls.longest


@contextlib.contextmanager
def _serving(recorded: Recording, prompted: Callable[[], float]) -> Iterator[RecordedModel]:
    with RecordedModel(Replies(recorded.replies, recorded.records), prompted) as model:
        threading.Thread(target=model.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield model
        finally:
            model.shutdown()
