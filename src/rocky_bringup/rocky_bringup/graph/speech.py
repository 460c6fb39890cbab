"""The ears and the voice."""

from __future__ import annotations

from rocky_audio.audio_io.settings import BACKENDS, AudioSettings
from rocky_audio.listener import whisper_files
from rocky_audio.listener.settings import ListenerSettings
from rocky_audio.voice import piper_files
from rocky_audio.voice.settings import VoiceSettings
from rocky_bringup.graph.description import Argument, Arguments, Node, Process
from rocky_bringup.models.choosing import choose
from rocky_common import catalogue
from rocky_common.parameters import Value

ARGUMENTS = (
    Argument("audio", "topics", "the microphone and speaker", BACKENDS, hardware_default="reachy"),
    Argument("voice", "piper", "the synthesiser", ("piper", "scripted"), stand_ins=("scripted",)),
    Argument("stt", "", "a Whisper checkpoint, by hub id or folder; by default the catalogue's"),
    Argument("piper_voice", "", "a Piper voice, by name or .onnx file; by default the catalogue's"),
)
SETTINGS: dict[str, type] = {
    "audio_io": AudioSettings,
    "listener": ListenerSettings,
    "voice": VoiceSettings,
}


def processes(arguments: Arguments) -> list[Process]:
    audio = {"backend": arguments["audio"], "robot_host": arguments.get("robot_host", "")}
    return [
        Node("rocky_audio", "audio_io", audio),
        Node("rocky_audio", "listener", _listener(arguments), niceness=5),
        Node("rocky_audio", "voice", _voice(arguments), niceness=5),
    ]


def _listener(arguments: Arguments) -> dict[str, Value]:
    if arguments["models"] == "scripted":
        return {"backend": "scripted"}
    model = choose(catalogue.RECOGNITION, arguments["stt"], whisper_files.find, whisper_files.fetch)
    return {"backend": "whisper", "model": model}


def _voice(arguments: Arguments) -> dict[str, Value]:
    if "scripted" in (arguments["models"], arguments["voice"]):
        return {"backend": "scripted"}
    model = choose(catalogue.VOICE, arguments["piper_voice"], piper_files.find, piper_files.fetch)
    return {"backend": arguments["voice"], "model": model}
