"""Tells the console what each turn took from memory and, later, what it gave."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from rocky_brain.learning.learner import Lesson
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.utterances import Utterance

_MOST_WAITING = 100  # turns whose words are yet to be thought over


@dataclass(frozen=True)
class TurnMemory:
    """See rocky_interfaces/TurnMemory."""

    turn_id: int
    recalled: tuple[Fact, ...]
    stored: tuple[Fact, ...]
    held_back: bool


class TurnMemories:
    """A turn's words may be thought over while its reply plays, or long after."""

    def __init__(self) -> None:
        self.publish: Callable[[TurnMemory], object] = lambda _: None
        self._waiting: dict[int, TurnMemory] = {}  # by utterance
        self._latest: Lesson | None = None

    def turn_ended(self, used: TurnMemory, utterance: Utterance | None) -> None:
        latest, self._latest = self._latest, None
        if latest and latest.utterance == utterance:
            used = replace(used, stored=used.stored + latest.facts)
        elif utterance:
            # What was recalled may be forgotten by the time that this is published.
            self._waiting[utterance.id] = replace(used, recalled=())
            if len(self._waiting) > _MOST_WAITING:
                del self._waiting[min(self._waiting)]
        self.publish(used)

    def learned(self, lesson: Lesson) -> None:
        if not (used := self._waiting.pop(lesson.utterance.id, None)):
            self._latest = lesson
        elif lesson.facts:
            self.publish(replace(used, stored=lesson.facts))
