"""Carries topics to the open pages, and the seated page's sound and pictures to the graph."""

from __future__ import annotations

import array
import asyncio
import time
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from rclpy.subscription import Subscription

from rocky_common.health import read_reports
from rocky_common.names import DIAGNOSTICS, Topic, body, camera, memory, safety, sight, sound, turn
from rocky_common.node import RockyNode
from rocky_console.audience import Audience, Feed
from rocky_console.plain import plain
from rocky_console.robot_model import read_urdf
from rocky_console.settings import ConsoleSettings

_POSE_PERIOD = 0.03  # s at least between poses; the page eases from one to the next
_FORMAT = {"channels": 1, "sample_rate": 16_000, "sample_format": "S16LE", "coding_format": "wave"}
#: Topics that reach the page as they are, under these names.
_STATES = {
    "turn": turn.TURN_STATE,
    "memory": memory.MEMORY_STATE,
    "emotes": body.EMOTE_NAMES,
    "danger": safety.DANGER_STATE,
}
_EVENTS = {
    "voice_activity": sound.VOICE_ACTIVITY,
    "utterance": turn.UTTERANCE,
    "clause": turn.CLAUSES,
    "playback": sound.PLAYBACK,
    "cue": turn.CUES,
    "record": turn.TURN_RECORD,
    "turn_memory": memory.TURN_MEMORY,
    "gaze": body.GAZE,
}


class Relay:
    """Subscriptions come and go on the executor; the audience is touched only on `loop`."""

    def __init__(
        self, node: RockyNode, settings: ConsoleSettings, loop: asyncio.AbstractEventLoop
    ) -> None:
        self.audience = Audience(partial(node.call_soon, self._follow))
        #: The mesh files that the published description names.
        self.meshes: frozenset[str] = frozenset()
        self._node = node
        self._soon = loop.call_soon_threadsafe
        self._last_pose = 0.0
        self._wants_pictures = False
        self._subscriptions: dict[Feed, list[Subscription]] = {}
        self._feeds: dict[Feed, list[tuple[Topic, Callable[[Any], None]]]] = {
            Feed.EVENTS: [
                (DIAGNOSTICS, self._on_diagnostics),
                (body.ROBOT_DESCRIPTION, self._on_description),
                (sight.CAMERA_STATE, self._on_camera_state),
                *((topic, partial(self._pass_on, kind, kind)) for kind, topic in _STATES.items()),
                *((topic, partial(self._pass_on, kind, None)) for kind, topic in _EVENTS.items()),
            ],
            Feed.JOINTS: [(body.JOINT_STATES, self._on_joints)],
            Feed.SPEAKER: [(sound.SPEAKER_AUDIO, self._on_speaker)] if settings.plays_audio else [],
        }
        self._microphone = node.publisher(sound.MIC_AUDIO) if settings.plays_audio else None
        self._format = node.publisher(sound.MIC_INFO) if settings.plays_audio else None
        self._camera = node.publisher(camera.IMAGE)

    def announce_microphone(self) -> None:
        """Whoever fed the microphone topic before may have described another format."""
        if self._format:
            self._format.publish(sound.MIC_INFO.type(**_FORMAT))

    def hear(self, samples: bytes) -> None:
        if self._microphone:
            message = sound.MIC_AUDIO.type(header=self._node.header())
            message.audio.data = array.array("B", samples)
            self._microphone.publish(message)

    def see(self, jpeg: bytes) -> None:
        if self._wants_pictures:
            header = self._node.header(sight.FIXED_CAMERA_FRAME)
            data = array.array("B", jpeg)
            self._camera.publish(camera.IMAGE.type(header=header, format="jpeg", data=data))

    def _follow(self, wanted: frozenset[Feed]) -> None:
        for feed in self._subscriptions.keys() - wanted:
            for subscription in self._subscriptions.pop(feed):
                self._node.destroy_subscription(subscription)
        for feed in wanted - self._subscriptions.keys():
            self._subscriptions[feed] = [self._node.subscribe(*each) for each in self._feeds[feed]]

    def _pass_on(self, kind: str, latch: str | None, message: Any) -> None:
        self._soon(self.audience.tell, kind, plain(message), latch)

    def _on_diagnostics(self, message: Any) -> None:
        for node, report in read_reports(message).items():
            told = asdict(report) | {"node": node, "level": report.level.name.lower()}
            self._soon(self.audience.tell, "health", told, f"health of {node}")

    def _on_description(self, message: Any) -> None:
        model = read_urdf(message.data)
        self.meshes = frozenset(part.mesh for part in model.parts)
        self._soon(self.audience.tell, "robot", asdict(model), "robot")

    def _on_camera_state(self, state: Any) -> None:
        self._wants_pictures = state.enabled and state.backend == "topics"
        self._soon(self.audience.tell, "wants_pictures", self._wants_pictures, "wants_pictures")

    def _on_joints(self, state: Any) -> None:
        if "yaw_body" not in state.name:  # another robot shares the topic
            return
        if time.monotonic() - self._last_pose >= _POSE_PERIOD:
            self._last_pose = time.monotonic()
            angles = dict(zip(state.name, plain(state.position), strict=False))
            self._soon(self.audience.pose, angles)

    def _on_speaker(self, message: Any) -> None:
        # Silence is not sent, so the page's buffer empties between sounds and no delay builds up.
        if any(message.audio.data):
            self._soon(self.audience.play, bytes(message.audio.data))
