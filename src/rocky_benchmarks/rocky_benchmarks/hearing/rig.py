"""The real voice gate and listener without a graph, on the audio's own time."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from rocky_audio import pcm
from rocky_audio.audio_io.settings import AudioSettings
from rocky_audio.audio_io.voice_detector import WINDOW, VoiceDetector
from rocky_audio.audio_io.voice_gate import VoiceGate
from rocky_audio.listener import whisper_files
from rocky_audio.listener.endpointing import Utterance
from rocky_audio.listener.listener import Listener
from rocky_audio.listener.models import Models
from rocky_audio.listener.settings import ListenerSettings
from rocky_audio.listener.whisper import Whisper
from rocky_audio.pcm import Samples
from rocky_brain.attention.screening import Screening
from rocky_brain.intents.encoder import SharedEncoder
from rocky_brain.memory import model as embedding_model
from rocky_brain.memory.embedder import MiniLm
from rocky_brain.safety import model as danger_model
from rocky_brain.safety.detector import Detector, load_detector
from rocky_common.live_turn import Heard
from rocky_models import catalogue
from rocky_models.choosing import choose
from rocky_people.voice_encoder import VoiceEncoder

T = TypeVar("T")


def open_models(stt: str) -> Models:
    model = choose(catalogue.RECOGNITION, stt, whisper_files.find, whisper_files.fetch)
    models = Models(Whisper(ListenerSettings(model=model, threads=1)), VoiceEncoder().embed)
    models.expect("Rocky", ())
    return models


def open_detector() -> Detector:
    encoder = SharedEncoder(MiniLm(embedding_model.download()))
    return load_detector(encoder, str(danger_model.prepare()))


class Rig:
    """A task's result comes as much later as the CPU time that it took."""

    def __init__(self, models: Models, detector: Detector) -> None:
        self.now = 0.0
        self.announced: list[Utterance] = []
        self.halts = 0
        self._gate = VoiceGate(VoiceDetector(), AudioSettings().voice_threshold, 0)
        self._screening = Screening(detector, models.known.name, lambda: self.now)
        self._results: deque[tuple[float, Callable[[], None]]] = deque()
        self.listener = Listener(
            ListenerSettings(listen="addressed"), models, self, lambda: self.now
        )

    def play(self, samples: Samples) -> list[str]:
        """The utterances that ended meanwhile."""
        earlier = len(self.announced)
        for window in pcm.Reframer(WINDOW).push(samples):
            self.now += WINDOW / pcm.RATE
            for frame in self._gate.hear(window, rocky_speaking=False):
                self.listener.hear(frame)
            while self._results and self._results[0][0] <= self.now:
                self._results.popleft()[1]()
            self.listener.tick()
        return [each.text for each in self.announced[earlier:] if each.status is Heard.FINAL]

    def work(self, task: Callable[[], T], done: Callable[[T], None]) -> None:
        began, result = time.process_time(), task()
        free = max(self.now, self._results[-1][0]) if self._results else self.now
        self._results.append((free + time.process_time() - began, partial(done, result)))

    def screen(self, text: str, stands_out: bool, done: Callable[[bool], None]) -> None:
        self.halts += self._screening.says_stop(text, stands_out=stands_out)
        self.work(partial(self._screening.needs_help, text, stands_out=stands_out), done)

    def announce(self, utterance: Utterance) -> None:
        self.announced.append(utterance)
        if utterance.status.settles:
            self._gate.settled_burst = utterance.burst
