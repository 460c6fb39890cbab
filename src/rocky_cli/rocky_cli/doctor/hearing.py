"""The microphone, the echo of his own voice, and the sign of the sound direction."""

from __future__ import annotations

import contextlib
import math
import statistics
import time
from collections.abc import Iterator, Sequence

from rocky_audio import pcm
from rocky_audio.audio_io.voice_detector import WINDOW, VoiceDetector
from rocky_audio.pcm import Samples
from rocky_client.client import Client
from rocky_client.microphone import joined
from rocky_common.errors import RockyError
from rocky_common.findings import Finding, Verdict, judged
from rocky_common.names import body, sound, turn
from rocky_common.terminal import say

ECHO = "echo"
LINE = "Rocky talks now, and listens for own voice. Please be quiet. One, two, three, four, five."
MOST_ECHO = 0.1  # s of what the detector takes for speech; a short "no" lasts longer
FAINT, LOUD = -45.0, -6.0  # dBFS of speech
TALKING_TIME = 6.0  # s


def check(client: Client) -> Iterator[Finding]:
    """The head is held still, since its motors make noise and turning moves the microphones."""
    states = client.collect(body.BODY_STATE)
    was_stopped = client.wait(lambda: states, "the body")[-1].stopped
    client.call(body.STOP, data=True)
    try:
        yield from _listen(client)
    finally:
        client.call(body.STOP, data=was_stopped)


def _listen(client: Client) -> Iterator[Finding]:
    heard, played = client.collect(sound.MIC_AUDIO), client.collect(sound.SPEAKER_VOICE)
    say("please be quiet while he listens to the room, and then to himself")
    with contextlib.suppress(RockyError):
        client.wait(lambda: len(joined(heard[:])) > 1.5 * pcm.RATE, "the microphone", 5)
    room, start = joined(heard[:]), len(heard)
    error = client.send(turn.SAY, text=LINE).result(120).error
    time.sleep(0.5)  # the last of it is still in the air
    during, voice = joined(heard[start:]), joined(played[:])

    say("now stand at HIS left, and count aloud to ten")
    start, directions = len(heard), client.collect(sound.SOUND_DIRECTION)
    time.sleep(TALKING_TIME)
    talk = joined(heard[start:])

    microphone = judge_microphone(room, talk)
    yield microphone
    if microphone.verdict is Verdict.FAIL or not len(speech_in(talk)):
        # A deaf microphone hears no echo either.
        yield Finding(Verdict.SKIPPED, ECHO, "it counts only once the microphone has heard you")
    else:
        yield judge_echo(voice, during, error)
    yield judge_direction([each.azimuth for each in directions[:] if each.speech])


def speech_in(samples: Samples) -> Samples:
    detect = VoiceDetector()
    windows = samples[: len(samples) // WINDOW * WINDOW].reshape(-1, WINDOW)
    speech: Samples = windows[[detect(window) > 0.5 for window in windows]].ravel()
    return speech


def judge_microphone(room: Samples, talk: Samples) -> Finding:
    if not room.any() and not talk.any():
        problem = "is he muted, or the microphone's cable loose?"
        return judged("microphone", "only zeros" if len(talk) else "no samples", problem)
    detail = f"room {_decibels(room):.0f} dBFS"
    if not len(speech := speech_in(talk)):
        return judged("microphone", detail, "nobody was heard to speak", Verdict.WARN)
    level = _decibels(speech)
    advice = "turn it up" if level < FAINT else "turn it down" if level > LOUD else None
    return judged("microphone", f"{detail}, speech {level:.0f} dBFS", advice, Verdict.WARN)


def judge_echo(voice: Samples, heard: Samples, error: str = "") -> Finding:
    if not voice.any():
        return Finding(Verdict.FAIL, ECHO, f"he did not speak: {error or 'is the volume 0?'}")
    seconds = len(speech_in(heard)) / pcm.RATE
    loss = _decibels(voice) - _decibels(heard)
    detail = f"his voice comes back {loss:.0f} dB down, {seconds:.1f} s of it taken for speech"
    if seconds > MOST_ECHO or error:
        return judged(ECHO, detail, "you cannot talk over him; try a lower volume", Verdict.WARN)
    return Finding(Verdict.OK, ECHO, f"{detail}, so you can talk over him")


def judge_direction(azimuths: Sequence[float]) -> Finding:
    subject = "sound direction"
    if not azimuths:
        return Finding(Verdict.SKIPPED, subject, "no voice was located")
    angle = math.degrees(statistics.median(azimuths))
    detail = f"a voice at his left reads {angle:+.0f}°"
    if angle < -20:
        return judged(subject, detail, "that is his right; were you on HIS left?")
    return judged(subject, detail, "stand further round" if angle < 20 else None, Verdict.WARN)


def _decibels(samples: Samples) -> float:
    return 20 * math.log10(max(pcm.level(samples), 1e-5))
