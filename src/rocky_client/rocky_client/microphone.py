"""Plays sound into a graph that runs with `audio:=topics`, as a live microphone would."""

from __future__ import annotations

import array
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from rocky_audio import pcm
from rocky_audio.audio_io.devices import FRAME, pace
from rocky_audio.pcm import Samples
from rocky_client.client import Client
from rocky_common.names import sound

_ROOM_TONE = 1e-4  # a real microphone is never exactly silent


@dataclass
class Sound:
    frames: deque[Samples]
    #: When its first sample would have reached a real microphone, in seconds since the epoch.
    began: float = 0.0
    done: threading.Event = field(default_factory=threading.Event)


class PacedMicrophone:
    """Sends room tone in real time from the start of a `with` block to its end."""

    def __init__(self, send: Callable[[bytes], object]) -> None:
        #: Gives one frame of whatever else is in the room.
        self.background: Callable[[], Samples] = lambda: np.zeros(FRAME, np.float32)
        self._send = send
        self._sounds: deque[Sound] = deque()
        self._noise = np.random.default_rng(0)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=pace, args=[self._step, self._stopping], daemon=True)

    def __enter__(self) -> Self:
        self._step()  # so that a failure to connect is raised here
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join()

    def play(self, samples: Samples) -> Sound:
        """Queue a sound, and return at once."""
        padded = np.pad(samples, (0, FRAME - len(samples) % FRAME))
        queued = Sound(deque(padded.reshape(-1, FRAME)))
        self._sounds.append(queued)
        return queued

    def _step(self) -> None:
        frame = self._noise.normal(0, _ROOM_TONE, FRAME).astype(np.float32) + self.background()
        if self._sounds:
            playing = self._sounds[0]
            # A frame can be sent only once all of it has been captured.
            playing.began = playing.began or time.time() - FRAME / pcm.RATE
            frame += playing.frames.popleft()
            if not playing.frames:
                self._sounds.popleft().done.set()
        self._send(pcm.encode(frame))


class Microphone(PacedMicrophone):
    """One that publishes on the graph's microphone topic."""

    def __init__(self, client: Client) -> None:
        super().__init__(self._publish)
        self._client = client
        info = sound.MIC_INFO.type(channels=1, sample_rate=pcm.RATE, sample_format="S16LE")
        client.publish(sound.MIC_INFO, info)

    def _publish(self, frame: bytes) -> None:
        self._client.publish(sound.MIC_AUDIO, microphone_message(self._client, frame))


def microphone_message(client: Client, data: bytes) -> Any:
    message = sound.MIC_AUDIO.type(header=client.node.header())
    message.audio.data = array.array("B", data)
    return message


def joined(messages: list[Any]) -> Samples:
    """The audio of some AudioDataStamped messages."""
    return pcm.decode(b"".join(bytes(message.audio.data) for message in messages))
