"""Pipecat, driven through pipes with the same audio that Rocky gets."""

from __future__ import annotations

import base64
import contextlib
import json
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from rocky_audio import pcm
from rocky_benchmarks.latency.clips import Clip
from rocky_benchmarks.latency.exchange import BREATH, OPENING, Exchange, Played
from rocky_brain.turns.turn import Stage
from rocky_client.microphone import PacedMicrophone
from rocky_common.errors import RockyError

_NO_ANSWER = 5.0, 30.0  # s after which no transcript is coming, and no answer to one


@dataclass(frozen=True)
class Event:
    event: str
    at: float
    data: str


class PipecatAgent:
    def __init__(
        self, microphone: PacedMicrophone, events: list[Event], hush: Callable[[], None]
    ) -> None:
        self._hush = hush
        self._microphone = microphone
        self._events = events

    def exchange(self, clip: Clip, *, to_the_end: bool = True) -> Exchange:
        self._microphone.play(pcm.silence(BREATH)).done.wait()
        self._events.clear()
        said = self._microphone.play(clip.samples)
        said.done.wait()
        finished = time.time()
        ended = said.began + clip.voiced[1]
        while not self._answered(ended, to_the_end):
            thinking = any(each.event == "transcript" for each in self._events)
            if time.time() - finished > _NO_ANSWER[thinking]:
                break
            time.sleep(0.05)
        if not to_the_end:
            time.sleep(OPENING)
            self._hush()

        events = list(self._events)
        transcripts = [each for each in events if each.event == "transcript"]
        transcribed = max((each.at for each in transcripts), default=0.0)
        heard = [" ".join(each.data for each in transcripts)]
        voice = _play_out([each for each in events if each.event == "audio"])
        return Exchange(clip, said.began, heard, transcribed, voice, [], _stages(events, ended))

    def _answered(self, ended: float, to_the_end: bool) -> bool:
        """The latest words have been answered, or their answer has begun."""
        names = [each.event for each in self._events if each.at > ended]
        while "transcript" in names[1:]:
            del names[0]
        if "first_token" not in names:
            return False
        answer = names[names.index("first_token") :]
        return "done" in answer or (not to_the_end and "audio" in answer)


def _play_out(chunks: list[Event]) -> list[Played]:
    """An ideal speaker, which starts each chunk the moment that it has it and is free."""
    voice, free = [], 0.0
    for chunk in chunks:
        voice.append(Played(max(chunk.at, free), pcm.decode(base64.b64decode(chunk.data))))
        free = voice[-1].at + len(voice[-1].samples) / pcm.RATE
    return voice


def _stages(events: list[Event], previous: float) -> dict[str, float]:
    stages = {}
    for stage in Stage:
        name = "audio" if stage is Stage.FIRST_AUDIO else stage.value
        at = next((e.at for e in events if e.event == name and e.at >= previous), previous)
        stages[stage.value], previous = at - previous, at
    return stages


@contextlib.contextmanager
def started(python: Path, config: Mapping[str, object]) -> Iterator[PipecatAgent]:
    command = [
        str(python),
        "-I",
        str(Path(__file__).with_name("pipecat_bot.py")),
        json.dumps(config),
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        try:
            ear, mouth = bot.stdin, bot.stdout
            assert ear is not None
            assert mouth is not None
            if not mouth.readline():
                raise RockyError("Pipecat did not start, for the reason above")
            events: list[Event] = []
            incoming = (Event(**json.loads(line)) for line in mouth)
            threading.Thread(target=events.extend, args=[incoming], daemon=True).start()

            def send(frame: bytes) -> None:
                ear.write(frame)
                ear.flush()

            with PacedMicrophone(send) as microphone:
                yield PipecatAgent(microphone, events, lambda: bot.send_signal(signal.SIGUSR1))
        finally:
            bot.kill()
