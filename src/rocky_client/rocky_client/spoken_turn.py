"""One voice turn from a sound file."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import soundfile

from rocky_audio import pcm
from rocky_audio.speech_frame import LONGEST_PAUSE
from rocky_client.client import Client
from rocky_client.microphone import Microphone, joined
from rocky_common.errors import RockyError
from rocky_common.live_turn import Phase
from rocky_common.names import attention, sound, turn

_TURN_TIMEOUT = 300.0  # s
_MARGIN = 1.5  # s, for the delay until he hears it
_OPEN = attention.SET_ATTENTION.type.Request.OPEN


def speak_file(client: Client, path: Path) -> Any:
    """Play a file to Rocky, and return the record of his answer to its last words."""
    speech = pcm.read_file(path)
    states = client.collect(turn.TURN_STATE)
    records = client.collect(turn.TURN_RECORD)
    activity = client.collect(sound.VOICE_ACTIVITY)
    status = client.wait(lambda: client.health.get("audio_io"), "audio_io").values
    if status.get("backend") != "topics" or status.get("muted") == "true":
        raise RockyError("--wav needs a graph that runs with audio:=topics and is not muted")
    client.wait_until_ready(["audio_io", "listener", "conversation", "voice"])
    client.wait(lambda: states, "the turn state")
    earlier = len(activity)
    # The file is for him, whether or not it says his name.
    heed = len(speech) / pcm.RATE + _MARGIN
    client.call(attention.SET_ATTENTION, mode=_OPEN, duration=heed)

    def answered() -> bool:
        settled = len(activity) <= earlier or states[-1].settled_burst == activity[-1].burst
        if not settled or states[-1].phase != Phase.LISTENING:
            return False
        committed = [s.turn_id for s in states if s.turn_id and s.phase >= Phase.THINKING]
        if records and records[-1].interrupted and not over.is_set():
            return False  # the turn that interrupted it is about to be announced
        if records:  # a record follows its turn's last state, on another topic
            return bool(records[-1].turn_id >= max(committed, default=0))
        return not committed and over.is_set()

    with Microphone(client) as microphone:
        microphone.play(pcm.silence(0.2))
        microphone.play(speech)
        heard = microphone.play(pcm.silence(0.2)).done
        over = microphone.play(pcm.silence(LONGEST_PAUSE)).done
        heard.wait()
        client.wait(answered, "his answer", _TURN_TIMEOUT)
    if not records:
        raise RockyError(f"Rocky heard no speech in {path}")
    return records[-1]


def save(client: Client, played: list[Any], path: Path) -> None:
    """Write the speaker's messages to a WAV file, once the last sound in them has died away."""
    client.wait(lambda: played and not joined(played[-5:]).any(), "silence")
    try:
        soundfile.write(path, joined(played[:]), pcm.RATE, "PCM_16", format="WAV")
    except soundfile.LibsndfileError as error:
        raise RockyError(f"{path} cannot be written: {error.error_string}") from error
