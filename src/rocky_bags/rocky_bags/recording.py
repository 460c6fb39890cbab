"""A bag, made ready for a replay: how the graph was set up, what went in, and what came of it."""

from __future__ import annotations

import itertools
import json
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rocky_bags.pacing import Gate, Prompt, gates_for
from rocky_bags.reading import Entry, read_bag
from rocky_bags.timeline import Progress, Timeline, was_taken_back
from rocky_common.errors import RockyError
from rocky_common.names import DIAGNOSTICS, body, recording, sound, turn
from rocky_interfaces import msg
from rocky_motion.motion.settings import MotionSettings
from rocky_recorder import topics

_POSE_EVERY = 0.04  # s


@dataclass(frozen=True)
class Stop:
    """A call of /rocky/stop, which a bag shows only by its effect."""

    stopped: bool


@dataclass
class Recording:
    """Times are seconds from the bag's first message."""

    starting_point: Any
    settings: dict[str, dict[str, Any]]  # by node, and not checked
    timeline: Timeline
    records: list[Any]
    barge_in: bool
    live: bool  # it is to be replayed to the real models
    inputs: list[tuple[float, Entry | Stop]] = field(default_factory=list)
    gates: list[Gate] = field(default_factory=list)
    replies: list[tuple[float, Any]] = field(default_factory=list)  # by when each ended
    attracted: list[float] = field(default_factory=list)  # when a voice or a face drew his gaze
    end: float = 0.0
    cut_short: bool = False  # it ended in a turn, which is left out


def load(folder: Path, *, live: bool = False) -> Recording:
    """Only `live` models are shown the pictures. Otherwise the gaze that came of them is replayed.

    A picture fits the pose in which it was taken, and no replay has that pose at that moment.
    """
    entries = read_bag(folder, (t for t in topics.CHECKED if live or t not in topics.PICTURES))
    held = {entry.topic.name for entry in entries}
    needed = [recording.STARTING_POINT, recording.NODE_SETTINGS, body.JOINT_COMMANDS]
    if any(each.topic is sound.VOICE_ACTIVITY and each.message().active for each in entries):
        needed.append(recording.HEARD_AUDIO)
    for topic in needed:
        if topic.name not in held:
            raise RockyError(
                f"{folder} has nothing on /{topic.name}: record with record:=DIR, "
                "or with `ros2 bag record --all-topics`"
            )
    whole = _digest(entries, live)
    if not whole.gates[-1].progress.at_rest:
        rests = [gate.opens for gate in whole.gates if gate.progress.at_rest]
        last = entries[0].time + round(1e9 * max(rests, default=0.0))  # a float is too coarse
        whole = _digest(entries, live, until=last)
        whole.cut_short = True
        if not whole.records:
            raise RockyError(f"{folder} ends before its first turn does")
    if not whole.inputs:
        raise RockyError(f"{folder} holds no input to replay")
    return whole


def _digest(entries: list[Entry], live: bool, until: float = math.inf) -> Recording:
    settings = _settings(entries)
    records = [e.message() for e in entries if e.topic is turn.TURN_RECORD and e.time < until]
    ignored = {a.turn_id for a, b in itertools.pairwise(records) if was_taken_back(a, b)}
    timeline = Timeline(attentive_for(settings), ignored)
    found = Recording(
        _starting_point(entries), settings, timeline, records, _barge_in(entries), live
    )
    course: list[tuple[float, Progress]] = [(-math.inf, timeline.progress)]
    prompts: list[Prompt] = []
    spoke_since, posed, stopped = None, -math.inf, False

    for entry in itertools.takewhile(lambda each: each.time < until, entries):
        topic = entry.topic
        time = found.end = (entry.time - entries[0].time) / 1e9
        if topic in topics.INPUTS:
            found.inputs.append((time, entry))
            if topic is sound.SOUND_DIRECTION and entry.message().speech:
                timeline.note_activity(time)
                is_his_own = timeline.progress.words and not timeline.progress.listening
                found.attracted += [] if is_his_own else [time]
        elif topic is recording.MODEL_REPLIES:
            found.replies.append((time, entry.message()))
        elif topic is body.JOINT_COMMANDS:
            if time - posed > _POSE_EVERY:
                posed = time
                timeline.add(time, topic, command := entry.message())
                if command.stopped != stopped:
                    found.inputs.append((time, Stop(stopped := command.stopped)))
        elif topic in topics.BEHAVIOUR:
            timeline.add(time, topic, message := entry.message())
            if timeline.progress != course[-1][1]:
                course.append((time, timeline.progress))
            if topic is body.GAZE:
                found.attracted.append(time)
                found.inputs += [] if live else [(time, entry)]
            elif topic is recording.REQUESTS:
                found.inputs.append((time, entry))
                prompts.append(Prompt(time, time, spoken=False))
            elif topic is sound.VOICE_ACTIVITY and message.active:
                spoke_since = spoke_since or time
            elif topic is sound.VOICE_ACTIVITY and spoke_since:
                prompts.append(Prompt(spoke_since, time, spoken=True))
                spoke_since = None

    prompts += [Prompt(spoke_since, found.end, spoken=True)] if spoke_since else []
    prompts.sort(key=lambda each: each.began)
    over = found.end + 1e-3
    found.gates = gates_for([*prompts, Prompt(over, over, spoken=False)], course)
    return found


def attentive_for(settings: dict[str, dict[str, Any]]) -> float:
    """Seconds of idleness that are too few for a glance."""
    interval = settings.get("motion", {}).get("glance_interval")
    usual = MotionSettings.glance_interval
    return (interval if isinstance(interval, float) and interval > 0 else usual) / 2


def _starting_point(entries: list[Entry]) -> Any:
    point = next(each for each in entries if each.topic is recording.STARTING_POINT).message()
    if point.version > msg.StartingPoint.VERSION:
        raise RockyError("the bag was recorded by a newer Rocky: update this one")
    return point


def _settings(entries: list[Entry]) -> dict[str, dict[str, Any]]:
    """As they first stood."""
    said = [each.message() for each in entries if each.topic is recording.NODE_SETTINGS]
    return {each.node: json_in(each.values, dict, "settings") for each in reversed(said)}


def _barge_in(entries: list[Entry]) -> bool:
    """Whether he listened while he spoke, which a parameter of auto does not tell."""
    statuses = (each for e in entries if e.topic is DIAGNOSTICS for each in e.message().status)
    values = (pair.value for each in statuses for pair in each.values if pair.key == "barge_in")
    return next(values, "true") == "true"


def json_in(text: str, kind: type, what: str) -> Any:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, kind):
        raise RockyError(f"the bag's {what} are damaged")
    return value
