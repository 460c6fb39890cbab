"""What happened in a run of the graph, told the same way for a bag and for its replay."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rocky_common.live_turn import CueKind, Phase
from rocky_common.names import Topic, body, memory, recording, sound, turn
from rocky_motion.kinematics.pose import Pose
from rocky_motion.messages import read_pose

_GLANCE_ENDS = 0.8  # s after something catches his attention


@dataclass(frozen=True)
class Progress:
    """How far the conversation has come, in terms that no draft or clause size changes."""

    turns: int = 0  # that have ended
    listening: bool = False  # to speech that has not been dealt with
    answering: bool = False
    written: bool = False  # the whole reply, so its tools have run
    words: int = 0  # of the reply, played

    @property
    def at_rest(self) -> bool:
        return not (self.listening or self.answering)

    def has_reached(self, goal: Progress) -> bool:
        if goal.at_rest or self.turns != goal.turns:
            return self.turns >= goal.turns and self.at_rest >= goal.at_rest
        begun = self.answering >= goal.answering and self.written >= goal.written
        return begun and self.words >= goal.words


@dataclass(frozen=True)
class Exchange:
    """One finished turn."""

    time: float
    heard: str
    spoken: str
    interrupted: bool = False
    error: str = ""
    tools: tuple[str, ...] = ()
    emotes: tuple[str, ...] = ()
    learned: tuple[str, ...] | None = None  # unknown if the run ended just before it was told
    speaker: str = ""


@dataclass
class Timeline:
    """Times are in seconds on any one clock."""

    #: Seconds of idleness after which his pose is not kept, since he may glance about at random.
    attentive_for: float = math.inf
    #: The ids of turns that were taken back, where that is known beforehand.
    ignored: Collection[int] = ()
    progress: Progress = field(default_factory=Progress)
    poses: list[tuple[float, Pose]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._ended: list[tuple[int, Exchange]] = []
        self._learned: dict[int, tuple[str, ...]] = {}
        self._clauses: dict[int, list[int]] = defaultdict(list)  # the words in each, by turn
        self._written: set[int] = set()
        self._emotes: list[str] = []
        self._turn_id = self._burst = self._settled_burst = 0
        self._roused = self._lively = -math.inf

    @property
    def exchanges(self) -> list[Exchange]:
        return [replace(each, learned=self._learned.get(i)) for i, each in self._ended]

    def add(self, time: float, topic: Topic, message: Any) -> None:
        if topic is body.JOINT_COMMANDS:
            self._moved(time, read_pose(message))
        elif topic in (body.GAZE, recording.REQUESTS):
            self.note_activity(time)
        elif topic is memory.TURN_MEMORY:
            self._learned[message.turn_id] = tuple(fact.text for fact in message.stored)
        elif topic is turn.CUES and message.kind == CueKind.EMOTE:
            self._emotes.append(message.name)
        else:
            self._follow(time, topic, message)
            listening = bool(self._burst) and self._burst != self._settled_burst
            written = self._turn_id in self._written
            self.progress = replace(self.progress, listening=listening, written=written)

    def note_activity(self, time: float) -> None:
        """Something has caught his attention."""
        if time - self._lively > self.attentive_for:
            self._roused = time
        self._lively = time

    def _follow(self, time: float, topic: Topic, message: Any) -> None:
        if topic is sound.VOICE_ACTIVITY:
            self._burst = message.burst
        elif topic is turn.TURN_STATE:
            answering = bool(message.turn_id) and message.phase > Phase.DRAFTING
            words = self.progress.words if message.turn_id == self._turn_id else 0
            self.progress = replace(self.progress, answering=answering, words=words)
            self._turn_id, self._settled_burst = message.turn_id, message.settled_burst
        elif topic is turn.CLAUSES and message.last:
            self._written.add(message.turn_id)
        elif topic is turn.CLAUSES:
            self._clauses[message.turn_id].append(len(message.text.split()))
        elif topic is sound.PLAYBACK and message.turn_id == self._turn_id:
            sizes, at = self._clauses[message.turn_id], message.clause
            part = message.fraction * sum(sizes[at : at + 1]) if 0 <= message.fraction <= 1 else 0
            self.progress = replace(self.progress, words=sum(sizes[:at]) + int(part))
        elif topic is turn.TURN_RECORD:
            self._end(time, message)

    def _end(self, time: float, record: Any) -> None:
        emotes, self._emotes = tuple(self._emotes), []
        if record.turn_id in self.ignored:
            return
        if self._ended and was_taken_back(self._ended[-1][1], record):
            self._ended.pop()
        ending = (record.interrupted, record.error, tuple(record.tools), emotes)
        exchange = Exchange(time, record.heard, record.spoken, *ending, speaker=record.speaker)
        self._ended.append((record.turn_id, exchange))
        self.progress = replace(self.progress, turns=len(self._ended))

    def _moved(self, time: float, pose: Pose) -> None:
        if not self.progress.at_rest:
            self.note_activity(time)
        if self._roused + _GLANCE_ENDS < time < self._lively + self.attentive_for:
            self.poses.append((time, pose))


def was_taken_back(first: Any, second: Any) -> bool:
    """Whether he began to answer in a pause, and then answered the whole sentence instead.

    Whether he gets a word in there is a matter of milliseconds.
    """
    half, whole = words_in(first.heard), words_in(second.heard)
    goes_on = 0 < len(half) < len(whole) and whole[: len(half)] == half
    return bool(first.interrupted and not first.tools and goes_on)


def words_in(text: str) -> Sequence[str]:
    return re.findall(r"[\w']+", text.casefold())
