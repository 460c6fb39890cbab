"""The streams that flow only while a page has a use for them, to the page and from it."""

from __future__ import annotations

import array
import math
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.subscription import Subscription

from rocky_common.names import Topic, body, camera, sight, sound, turn
from rocky_common.names.attention import SET_ATTENTION
from rocky_common.node import RockyNode
from rocky_console.audience import Feed
from rocky_console.graph_state import GraphState
from rocky_console.plain import plain
from rocky_console.settings import ConsoleSettings

_POSE_PERIOD = 0.03  # s at least between poses; the page eases from one to the next
_MICROPHONE_CHECK = 1.0  # s between checks of whether a page's microphone is open
_ATTENTION_LASTS = 5.0  # s
_FORMAT = {"channels": 1, "sample_rate": 16_000, "sample_format": "S16LE", "coding_format": "wave"}
#: Topics that reach the page as they are, under these names.
_EVENTS = {
    "voice_activity": sound.VOICE_ACTIVITY,
    "playback": sound.PLAYBACK,
    "cue": turn.CUES,
    "gaze": body.GAZE,
}


class Relay:
    """`hear` and `see` are called by the web server, and all else by the executor."""

    def __init__(self, node: RockyNode, state: GraphState, settings: ConsoleSettings) -> None:
        self._node, self._state, self._audience = node, state, state.audience
        self._audience.follow = self._follow
        self._last_pose = 0.0
        self._last_sound = -math.inf
        self._subscriptions: dict[Feed, list[Subscription]] = {}
        self._feeds: dict[Feed, list[tuple[Topic, Callable[[Any], None]]]] = {
            Feed.EVENTS: [(topic, partial(self._pass_on, kind)) for kind, topic in _EVENTS.items()],
            Feed.JOINTS: [(body.JOINT_STATES, self._on_joints)],
            Feed.SPEAKER: [(sound.SPEAKER_AUDIO, self._on_speaker)] if settings.plays_audio else [],
        }
        self._microphone = node.publisher(sound.MIC_AUDIO) if settings.plays_audio else None
        self._format = node.publisher(sound.MIC_INFO) if settings.plays_audio else None
        self._camera = node.publisher(camera.IMAGE)
        self._attention = node.create_client(SET_ATTENTION.type, SET_ATTENTION.name)
        node.create_timer(_MICROPHONE_CHECK, self._check_microphone)

    def announce_microphone(self) -> None:
        """Whoever fed the microphone topic before may have described another format."""
        if self._format:
            self._format.publish(sound.MIC_INFO.type(**_FORMAT))

    def hear(self, samples: bytes) -> None:
        if self._microphone:
            was_open, self._last_sound = self._microphone_is_open, time.monotonic()
            if not was_open:
                self._node.call_soon(self._check_microphone)
            message = sound.MIC_AUDIO.type(header=self._node.header())
            message.audio.data = array.array("B", samples)
            self._microphone.publish(message)

    def see(self, jpeg: bytes) -> None:
        if self._state.wants_pictures:
            header = self._node.header(sight.FIXED_CAMERA_FRAME)
            data = array.array("B", jpeg)
            self._camera.publish(camera.IMAGE.type(header=header, format="jpeg", data=data))

    @property
    def _microphone_is_open(self) -> bool:
        return time.monotonic() - self._last_sound < _MICROPHONE_CHECK

    def _check_microphone(self) -> None:
        """Whoever pressed the page's button is talking to him, and need not say his name."""
        self._audience.show("microphone", self._microphone_is_open)
        if self._microphone_is_open and self._attention.service_is_ready():
            request = SET_ATTENTION.type.Request
            self._attention.call_async(request(mode=request.OPEN, duration=_ATTENTION_LASTS))

    def _follow(self, wanted: frozenset[Feed]) -> None:
        for feed in self._subscriptions.keys() - wanted:
            for subscription in self._subscriptions.pop(feed):
                self._node.destroy_subscription(subscription)
        for feed in wanted - self._subscriptions.keys():
            self._subscriptions[feed] = [self._node.subscribe(*each) for each in self._feeds[feed]]

    def _pass_on(self, kind: str, message: Any) -> None:
        self._audience.tell(kind, plain(message))

    def _on_joints(self, state: Any) -> None:
        if "yaw_body" not in state.name:  # another robot shares the topic
            return
        if time.monotonic() - self._last_pose >= _POSE_PERIOD:
            self._last_pose = time.monotonic()
            self._audience.pose(dict(zip(state.name, plain(state.position), strict=False)))

    def _on_speaker(self, message: Any) -> None:
        # Silence is not sent, so the page's buffer empties between sounds and no delay builds up.
        if any(message.audio.data):
            self._audience.play(bytes(message.audio.data))
