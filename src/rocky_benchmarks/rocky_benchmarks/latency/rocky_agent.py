"""The running graph, driven through its microphone and speaker topics."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rclpy.qos import QoSProfile

from rocky_audio import pcm
from rocky_benchmarks.latency.clips import Clip
from rocky_benchmarks.latency.exchange import BREATH, OPENING, Exchange, Played
from rocky_brain.turns.turn import Stage
from rocky_client.client import Client
from rocky_client.microphone import Microphone, joined
from rocky_common.live_turn import Phase
from rocky_common.names import Topic, sound, turn
from rocky_common.polling import Polled
from rocky_common.stamps import read_seconds

_TIMEOUT = 120.0  # s
_CATCH_UP = 5.0  # s for the work that he does while a reply plays, which silent turns leave undone


class Tape:
    """What a speaker topic has carried. It queues up unread, so as not to slow what it measures."""

    def __init__(self, client: Client, topic: Topic) -> None:
        self._queue = Polled(client.node, replace(topic, reader_qos=QoSProfile(depth=5000)))

    def take(self) -> list[Played]:
        """Everything since the last call, up to 100 s."""
        messages = (message for message, _ in iter(self._queue.take, None))
        return [Played(read_seconds(each.header.stamp), joined([each])) for each in messages]


class RockyAgent:
    def __init__(self, client: Client, microphone: Microphone) -> None:
        self.client = client
        self.microphone = microphone
        self.voice = Tape(client, sound.SPEAKER_VOICE)
        self.records = client.collect(turn.TURN_RECORD)
        self._mix = Tape(client, sound.SPEAKER_AUDIO)
        self._states = client.collect(turn.TURN_STATE)
        self._activity = client.collect(sound.VOICE_ACTIVITY)

    def exchange(self, clip: Clip, *, to_the_end: bool = True) -> Exchange:
        self.microphone.play(pcm.silence(BREATH)).done.wait()
        self.voice.take()
        self._mix.take()
        self.records.clear()
        said = self.microphone.play(clip.samples)
        said.done.wait()
        if not to_the_end:
            self.wait_for(Phase.SPEAKING, Phase.LISTENING)
            time.sleep(OPENING)
            self.client.call(turn.HUSH)
        self.wait_for(Phase.LISTENING)
        time.sleep(0.1)
        records = list(self.records)
        stages = {s.value: getattr(r.timings, s.value) for r in records[-1:] for s in Stage}
        heard = [record.heard for record in records]
        return Exchange(clip, said.began, heard, 0.0, self.voice.take(), self._mix.take(), stages)

    def skip_turns(self, lines: Iterable[str]) -> None:
        """Age the visit quickly: each line is typed, and answered in silence."""
        for line in lines:
            self.client.send(turn.CONVERSE, text=line, silent=True).result()
        time.sleep(_CATCH_UP)

    def wait_for(self, *phases: Phase) -> None:
        """Until everything said has been dealt with, and he is in one of these phases."""

        def reached() -> bool:
            state = self._states[-1]
            settled = not self._activity or state.settled_burst == self._activity[-1].burst
            return settled and state.phase in phases

        self.client.wait(reached, "Rocky's answer", _TIMEOUT)


@contextlib.contextmanager
def connected() -> Iterator[RockyAgent]:
    with Client() as client, Microphone(client) as microphone:
        yield RockyAgent(client, microphone)
