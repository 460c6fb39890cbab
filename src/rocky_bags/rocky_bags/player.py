"""Sends a bag's inputs to a running graph."""

from __future__ import annotations

import contextlib
from collections import deque
from collections.abc import Sequence
from time import monotonic
from typing import Any

from rclpy.time import Time

from rocky_bags.reading import Entry
from rocky_bags.recording import Stop
from rocky_bags.replayed_microphone import ReplayedMicrophone
from rocky_client.client import Client
from rocky_client.microphone import microphone_message
from rocky_common.names import attention, body, camera, memory, recording, sound, turn
from rocky_interfaces.msg import OwnerRequest
from rocky_recorder import topics

_PICTURE_AGE = 1_000_000_000  # ns; a greater one is the camera's clock differing from the bag's


class Player:
    def __init__(self, client: Client, inputs: Sequence[tuple[float, Entry | Stop]]) -> None:
        self._client = client
        self._inputs = deque(inputs)
        self._microphone = ReplayedMicrophone(self._publish_sound, monotonic)
        fed = (sound.MIC_AUDIO, sound.SOUND_DIRECTION, body.GAZE, *topics.PICTURES)
        self._publishers = {topic.name: client.node.publisher(topic) for topic in fed}
        readers = client.node.count_subscribers
        client.wait(
            lambda: all(
                readers(name) <= each.get_subscription_count()
                for name, each in self._publishers.items()
            ),
            "the graph to find its inputs",
        )

    def play_until(self, position: float, skipped: tuple[float, float]) -> bool:
        """Returns whether it sent the direction of a voice."""
        voiced = False
        while self._inputs and self._inputs[0][0] < position:
            time, item = self._inputs.popleft()
            is_skipped = skipped[0] <= time < skipped[1]
            if isinstance(item, Stop):
                self._client.call(body.STOP, data=item.stopped)
            elif item.topic is recording.REQUESTS:
                self._ask(item.message())
            elif item.topic is recording.HEARD_AUDIO:
                take = self._microphone.skip if is_skipped else self._microphone.play
                take(bytes(item.message().audio.data))
            elif not (is_skipped and item.topic is camera.IMAGE):
                self._publish(item, message := item.message())
                voiced |= item.topic is sound.SOUND_DIRECTION and message.speech
        self._microphone.fill_gap()
        return voiced

    def _publish_sound(self, data: bytes) -> None:
        self._publishers[sound.MIC_AUDIO.name].publish(microphone_message(self._client, data))

    def _publish(self, entry: Entry, message: Any) -> None:
        # The replay runs in the root namespace, where frames have no prefix.
        message.header.frame_id = message.header.frame_id.rpartition("/")[2]
        stamp = message.header.stamp
        age = entry.time - (stamp.sec * 10**9 + stamp.nanosec)
        now = self._client.node.get_clock().now().nanoseconds
        message.header.stamp = Time(nanoseconds=now - age * (0 < age < _PICTURE_AGE)).to_msg()
        self._publishers[entry.topic.name].publish(message)

    def _ask(self, request: Any) -> None:
        client = self._client
        if request.kind == OwnerRequest.CONVERSE:
            client.send(turn.CONVERSE, text=request.text, speaker=request.speaker)
        elif request.kind == OwnerRequest.SAY:
            client.send(turn.SAY, text=request.text)
        elif request.kind == OwnerRequest.EMOTE:
            client.send(body.EMOTE, name=request.text)
        elif request.kind == OwnerRequest.HUSH:
            client.call(turn.HUSH)
        elif request.kind == OwnerRequest.OPEN_ATTENTION:
            with contextlib.suppress(ValueError):  # a bag is untrusted
                mode = attention.SET_ATTENTION.type.Request.OPEN
                client.call(attention.SET_ATTENTION, mode=mode, duration=float(request.text))
        elif request.kind in (OwnerRequest.WATCH, OwnerRequest.WAKE):
            client.call(memory.WATCH, data=request.kind == OwnerRequest.WATCH)
