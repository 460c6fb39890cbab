"""Publishes voices, live speech and persons under /humans/, as REP-155 lays down.

Every word comes from an Utterance, which holds only speech that was addressed to him.
"""

from __future__ import annotations

import hashlib
import math
import time
from collections.abc import Callable
from typing import Any

from hri_msgs.msg import IdsMatch, LiveSpeech

from rocky_common.live_turn import Heard
from rocky_common.names import Topic, humans, memory, turn
from rocky_common.names.humans import ANONYMOUS_VOICE, anonymous_person
from rocky_common.node import Endpoints
from rocky_people.voice import Voice

_TRACKED_FOR = 60.0  # s after a voice was last heard
_AWAITED_FOR = 2.0  # s that a new voice's first words wait for a reader of the list to subscribe
_REPEAT_EVERY = 1.0  # s between lists, since libhri's readers are not latched


class HumanVoices:
    """`identify` gives the member of the household whose voice it is, or an empty name."""

    def __init__(self, node: Endpoints, identify: Callable[[Voice], str]) -> None:
        self._node, self._identify = node, identify
        self._names: list[str] = []
        self._faces: list[str] = []
        self._faces_at = -math.inf
        self._heard_at: dict[str, float] = {}  # by voice
        self._waiting: list[tuple[str, LiveSpeech, float]] = []  # with its voice, and until when
        self._publishers: dict[tuple[str, str], Any] = {}  # by the id in its name, and its name
        self._states: dict[str, object] = {}  # as last published, by topic
        self._is_speaking = False
        node.subscribe(turn.UTTERANCE, self._on_utterance)
        node.subscribe(memory.PEOPLE, self._on_people)
        node.subscribe(humans.FACES, self._on_faces)
        node.create_timer(_REPEAT_EVERY, self._publish_all)

    def _on_utterance(self, utterance: Any) -> None:
        status = Heard(utterance.status)
        is_speaking = (self._is_speaking and not status.settles) or status is Heard.PARTIAL
        if is_speaking != self._is_speaking:
            self._is_speaking = is_speaking
            self._send(humans.IS_SPEAKING, ANONYMOUS_VOICE, data=is_speaking)
        if status in (Heard.PARTIAL, Heard.DRAFT):
            self._send(
                humans.SPEECH, ANONYMOUS_VOICE, header=utterance.header, incremental=utterance.text
            )
        elif status is Heard.FINAL and utterance.text and not utterance.unsure:
            self._finished(utterance)

    def _finished(self, utterance: Any) -> None:
        name, now = self._identify(Voice.of(utterance.voice)), time.monotonic()
        voice = _voice_id(name) if name in self._names else ANONYMOUS_VOICE
        is_new = voice not in (ANONYMOUS_VOICE, *self._heard_at)
        self._heard_at[voice] = now
        text = utterance.text
        words = LiveSpeech(header=utterance.header, incremental=text, final=text, confidence=1.0)
        self._waiting.append((voice, words, now + _AWAITED_FOR * is_new))
        if voice != ANONYMOUS_VOICE:
            ids = {"id1": voice, "id1_type": IdsMatch.VOICE}
            ids |= {"id2": _person_id(name), "id2_type": IdsMatch.PERSON}
            self._send(humans.MATCHES, confidence=1.0, **ids)
        self._publish_all()

    def _on_people(self, household: Any) -> None:
        self._names = [each.name for each in household.people]

    def _on_faces(self, tracked: Any) -> None:
        self._faces, self._faces_at = tracked.ids, time.monotonic()

    def _publish_all(self) -> None:
        now = time.monotonic()
        voices = [ANONYMOUS_VOICE, *map(_voice_id, self._names)]
        heard = self._heard_at = {
            voice: at
            for voice, at in self._heard_at.items()
            if voice in voices and now - at < _TRACKED_FOR
        }
        persons = self._persons(self._faces if now - self._faces_at < 3 * _REPEAT_EVERY else [])
        self._keep_publishers_of({"", *voices, *persons})
        for person, states in persons.items():
            for topic, value in states:
                is_new = self._states.get(name := humans.of(topic, person).name) != value
                # libhri's reader of this one is not latched, and without it gives no position.
                if is_new or topic is humans.LOCATION_CONFIDENCE:
                    self._states[name] = value
                    self._send(topic, person, data=value)
        absent = {_person_id(name) for name in self._names if _voice_id(name) not in heard}
        for topic, ids in (
            (humans.VOICES, dict.fromkeys([ANONYMOUS_VOICE, *heard])),
            (humans.KNOWN_PERSONS, persons),
            (humans.TRACKED_PERSONS, [each for each in persons if each not in absent]),
        ):
            self._send(topic, header=self._node.header(), ids=list(ids))
        self._publish_speech(now)

    def _persons(self, faces: list[str]) -> dict[str, list[tuple[Topic, object]]]:
        """What is latched for each. He does not know faces, so each face is an anonymous person."""
        persons: dict[str, list[tuple[Topic, object]]] = {}
        for name in self._names:
            voice = _voice_id(name) if _voice_id(name) in self._heard_at else ""
            persons[_person_id(name)] = [(humans.NAME, name), (humans.VOICE_ID, voice)]
        members = set(persons)
        if ANONYMOUS_VOICE in self._heard_at:
            persons[anonymous_person("voice")] = [(humans.VOICE_ID, ANONYMOUS_VOICE)]
        seen = {anonymous_person(face): face for face in faces}
        persons |= {person: [(humans.FACE_ID, face)] for person, face in seen.items()}
        for person, states in persons.items():
            states.append((humans.IS_ANONYMOUS, person not in members))
            states.append((humans.LOCATION_CONFIDENCE, float(person in seen)))
        return persons

    def _publish_speech(self, now: float) -> None:
        for topic in (
            humans.SPEECH,
            humans.IS_SPEAKING,
            humans.MATCHES,
        ):  # for readers to match early
            self._publisher(topic, "" if topic is humans.MATCHES else ANONYMOUS_VOICE)
        while self._waiting:
            voice, words, until = self._waiting[0]
            if voice in self._heard_at:  # or else they have been forgotten
                publisher = self._publisher(humans.SPEECH, voice)
                if now < until and not publisher.get_subscription_count():
                    return
                publisher.publish(words)
            del self._waiting[0]

    def _keep_publishers_of(self, ids: set[str]) -> None:
        for identifier, name in [each for each in self._publishers if each[0] not in ids]:
            self._node.destroy_publisher(self._publishers.pop((identifier, name)))
            self._states.pop(name, None)

    def _send(self, topic: Topic, identifier: str = "", **fields: object) -> None:
        self._publisher(topic, identifier).publish(topic.type(**fields))

    def _publisher(self, topic: Topic, identifier: str) -> Any:
        topic = humans.of(topic, identifier)
        if (key := (identifier, topic.name)) not in self._publishers:
            self._publishers[key] = self._node.publisher(topic)
        return self._publishers[key]


def _person_id(name: str) -> str:
    """It outlasts a restart, and is fit for a topic's name whatever the script of the person's."""
    return f"p{hashlib.sha256(name.casefold().encode()).hexdigest()[:8]}"


def _voice_id(name: str) -> str:
    return f"v{_person_id(name)[1:]}"
