"""Sums the voice and the chords into the frames that go to the speaker."""

from __future__ import annotations

import threading
from dataclasses import dataclass, replace

import numpy as np

from rocky_audio import pcm
from rocky_audio.audio_io.devices import FRAME
from rocky_audio.audio_io.settings import AudioSettings
from rocky_audio.audio_io.voice_bus import Chunk, VoiceBus
from rocky_audio.pcm import Samples
from rocky_common.live_turn import NO_TURN, LiveTurn, Phase

_SILENCE = np.zeros(FRAME, np.float32)
_FADE_IN = np.minimum(np.arange(FRAME, dtype=np.float32) / 80, 1)  # 5 ms, against clicks
_FADE_OUT = 1 - _FADE_IN
_KNEE = 0.7  # below this, the soft clip changes nothing


@dataclass(frozen=True)
class Playback:
    """See rocky_interfaces/Playback."""

    turn_id: int = NO_TURN
    clause: int = 0
    fraction: float = 0.0
    finished: bool = False
    speaking: bool = False
    paused: bool = False
    level: float = 0.0


@dataclass(frozen=True)
class Frame:
    mix: Samples
    voice: Samples
    playback: Playback  # what is true once this frame has been played


class Mixer:
    """Safe to feed from one thread while another renders."""

    def __init__(self, settings: AudioSettings) -> None:
        self.settings = settings
        self._lock = threading.Lock()
        self._turn = LiveTurn()
        self._phase = Phase.LISTENING
        self._buses: dict[int, VoiceBus] = {}
        self._clip = VoiceBus()
        self._clip_was_talked_over = False
        self._chords = pcm.silence(0)
        self._was_held = False
        self._last_sample = 0.0
        self._carrier_phase = 0.0

    def follow(self, turn_id: int, phase: Phase) -> None:
        with self._lock:
            if turn_id != self._turn.id:
                self._buses.pop(self._turn.id, None)
                self._was_held = True
            self._turn.follow(turn_id)
            self._phase = phase

    def is_dead(self, turn_id: int) -> bool:
        return self._turn.is_dead(turn_id)

    @property
    def owes_reply(self) -> bool:
        """A turn is committed, and has not been played to its end."""
        bus = self._buses.get(self._turn.id)
        committed = self._turn.id != NO_TURN and self._phase > Phase.DRAFTING
        return committed and not self.is_dead(self._turn.id) and not (bus and bus.finished)

    @property
    def broken_turn(self) -> int:
        """The live turn, if some of its audio has been missed or given up on, or else NO_TURN."""
        return self._turn.id if self._turn.joined_late or self.is_dead(self._turn.id) else NO_TURN

    def abandon_reply(self, *, once_dry: bool) -> bool:
        """Stop waiting for the rest of a reply. True if there was one."""
        with self._lock:
            turn_id, bus = self._turn.id, self._buses.get(self._turn.id)
            if not self.owes_reply or (once_dry and bus and bus.has_audio):
                return False
            self._buses.pop(turn_id, None)
            self._turn.give_up()
        return True

    def add_speech(self, chunk: Chunk) -> None:
        with self._lock:
            if self._turn.is_dead(chunk.turn_id) or chunk.turn_id == self.broken_turn != NO_TURN:
                return
            if chunk.turn_id not in self._buses:
                # Of the turns that were never announced, only the newest can still become live.
                self._buses = {i: bus for i, bus in self._buses.items() if i == self._turn.id}
                self._buses[chunk.turn_id] = VoiceBus()
            self._buses[chunk.turn_id].add(chunk)

    def add_clip(self, samples: Samples) -> None:
        """Say a recorded line, ahead of any turn and in place of an earlier line."""
        with self._lock:
            self._clip, self._clip_was_talked_over = VoiceBus(), False
            self._clip.add(Chunk(NO_TURN, 0, len(samples), samples, last=True))

    def drop_clip(self) -> None:
        with self._lock:
            self._clip = VoiceBus()

    def add_chord(self, samples: Samples) -> None:
        with self._lock:
            longer, shorter = sorted([samples, self._chords], key=len, reverse=True)
            self._chords = longer + np.pad(shorter, (0, len(longer) - len(shorter)))

    def render(self, *, floor_taken: bool) -> Frame:
        with self._lock:
            reply = self._buses.get(self._turn.id) if self._phase > Phase.DRAFTING else None
            self._clip_was_talked_over |= floor_taken
            if self._clip_was_talked_over and reply and not reply.fraction and reply.has_audio:
                self._clip = VoiceBus()  # the person has said it again, and here is the answer
            bus = self._clip if self._clip.has_audio else reply
            voice = self._take_voice(bus, floor_taken)
            chords, self._chords = self._chords[:FRAME], self._chords[FRAME:]
            speaking = bool(bus and bus.speaking) or voice is not _SILENCE
            progress = Playback()
            if reply:
                progress = Playback(self._turn.id, reply.clause, reply.fraction, reply.finished)
        playback = replace(
            progress, speaking=speaking, paused=speaking and floor_taken, level=pcm.level(voice)
        )
        if voice is _SILENCE and not len(chords):
            return Frame(_SILENCE, _SILENCE, playback)
        voice = self._ring_modulate(voice) * np.float32(self.settings.volume)
        mix = voice.copy()
        mix[: len(chords)] += chords * (self.settings.chord_volume * self.settings.volume)
        return Frame(soft_clip(mix), soft_clip(voice), playback)

    def _take_voice(self, bus: VoiceBus | None, held: bool) -> Samples:
        if bus and bus.has_audio and not held:
            voice = bus.take(FRAME) * (_FADE_IN if self._was_held else np.float32(1))
        elif self._last_sample:
            voice = self._last_sample * _FADE_OUT
        else:
            voice = _SILENCE
        self._was_held = held
        self._last_sample = float(voice[-1])
        return voice

    def _ring_modulate(self, voice: Samples) -> Samples:
        step = 2 * np.pi * self.settings.ring_frequency / pcm.RATE
        carrier = np.sin(self._carrier_phase + step * np.arange(FRAME))
        self._carrier_phase = (self._carrier_phase + step * FRAME) % (2 * np.pi)
        wet = self.settings.ring_modulation
        return (voice * (1 - wet + wet * carrier)).astype(np.float32)


def soft_clip(samples: Samples) -> Samples:
    over = np.maximum(np.abs(samples) - _KNEE, 0)
    bent = np.clip(samples, -_KNEE, _KNEE) + np.sign(samples) * (1 - _KNEE) * np.tanh(
        over / (1 - _KNEE)
    )
    return np.asarray(bent, np.float32)
