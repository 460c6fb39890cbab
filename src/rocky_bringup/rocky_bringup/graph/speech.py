"""The ears and the voice."""

from __future__ import annotations

from rocky_audio.audio_io.settings import BACKENDS, AudioSettings
from rocky_audio.listener import whisper_files
from rocky_audio.listener.settings import LISTENING, ListenerSettings
from rocky_audio.voice import chatterbox_files, piper_files
from rocky_audio.voice.settings import SYNTHESISERS, VoiceSettings
from rocky_bringup.graph.description import Argument, Arguments, Host, Node, Process
from rocky_common import extras
from rocky_common.parameters import Value
from rocky_models import catalogue
from rocky_models.choosing import choose

ARGUMENTS = (
    Argument("audio", "topics", "the microphone and speaker", BACKENDS, hardware_default="reachy"),
    Argument(
        "listen",
        "open",
        "open answers all speech; addressed only his name, someone who faces him, or a follow-up",
        LISTENING,
        hardware_default="addressed",
    ),
    Argument("voice", "piper", "the synthesiser", SYNTHESISERS, stand_ins=("scripted",)),
    Argument("voice_reference", "", "for chatterbox: over 5 s of the voice to imitate"),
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
    audio["pc"] = arguments.get("peer", "")
    audio_io = Node("rocky_audio", "audio_io", audio, host=Host.ROBOT)
    if not Host.PC.is_here(arguments):
        return [audio_io]
    listener = _listener(arguments) | {"listen": arguments["listen"]}
    return [
        audio_io,
        Node("rocky_audio", "listener", listener, niceness=3),
        Node("rocky_audio", "voice", _voice(arguments), niceness=3),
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
    cloning = _chatterbox(arguments) if arguments["voice"] == "chatterbox" else {}
    return {"backend": arguments["voice"], "model": model, **cloning}


def _chatterbox(arguments: Arguments) -> dict[str, Value]:
    reference = chatterbox_files.reference(arguments["voice_reference"])
    weights = chatterbox_files.fetch()
    python = str(extras.python("chatterbox"))
    return {"reference": reference, "chatterbox_model": weights, "chatterbox_python": python}
