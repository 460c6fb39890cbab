"""Tells from the sound at the speaker what he said: a recorded line, or a scripted word."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from rclpy.qos import QoSProfile
from scipy.signal import correlate

from rocky_audio import pcm
from rocky_audio.audio_io.sounds import Sounds
from rocky_audio.voice.scripted import WORD_SECONDS, pitch_of
from rocky_client.client import Client
from rocky_client.microphone import joined
from rocky_common.live_turn import CueKind
from rocky_common.names import sound
from rocky_common.polling import Polled

_OPENING = round(0.8 * pcm.RATE)  # samples that tell the lines apart, as no two readings are alike
_ALIKE = 0.9  # by correlation


class SpeakerMonitor:
    def __init__(self, client: Client) -> None:
        patient = replace(sound.SPEAKER_VOICE, reader_qos=QoSProfile(depth=10_000))
        self._voice = Polled(client.node, patient)
        sounds = Sounds()
        self._lines = {
            n: sounds.get(CueKind.CLIP, n)[:_OPENING] for n in sounds.names(CueKind.CLIP)
        }
        self._heard = pcm.silence(0)
        self._searched = 0  # samples at which no line begins

    def forget(self) -> None:
        self._listen()
        self._heard, self._searched = pcm.silence(0), 0

    def clips(self) -> list[str]:
        """The recorded lines that have begun since the last call."""
        self._listen()
        fresh = self._heard[self._searched :]
        if len(fresh) < _OPENING:
            return []
        self._searched = len(self._heard) - _OPENING + 1
        energy = correlate(fresh.astype(float) ** 2, np.ones(_OPENING), "valid")
        scale = np.sqrt(np.maximum(energy, 1e-3))
        return [
            name
            for name, line in self._lines.items()
            if max(correlate(fresh, line, "valid") / scale) > _ALIKE * np.linalg.norm(line)
        ]

    def has_heard(self, words: list[str]) -> bool:
        self._listen()
        size = round(WORD_SECONDS * pcm.RATE / 2)  # so that every word fills a window
        windows = self._heard[: len(self._heard) // size * size].reshape(-1, size)
        power = np.abs(np.fft.rfft(windows, pcm.RATE // 5)) ** 2  # in steps of 5 Hz
        pure = power.max(axis=1, initial=0) > 0.15 * power.sum(axis=1) + 1
        pitches = 5 * power.argmax(axis=1)[pure]
        return all(any(abs(pitches - pitch_of(word)) < 6) for word in words)

    def _listen(self) -> None:
        frames = [taken[0] for taken in iter(self._voice.take, None)]
        sounding = [frame for frame in frames if any(frame.audio.data)]
        self._heard = np.concatenate([self._heard, joined(sounding)])
