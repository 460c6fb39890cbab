"""The parameters of the voice node."""

from dataclasses import dataclass

from rocky_common.parameters import parameter

SYNTHESISERS = ("piper", "chatterbox", "scripted")


@dataclass(frozen=True)
class VoiceSettings:
    backend: str = parameter("piper", "The synthesiser.", choices=SYNTHESISERS, from_launch=True)
    model: str = parameter("", "Piper's .onnx file.", from_launch=True, live=True)
    chatterbox_python: str = parameter("", "The Python that has Chatterbox.", from_launch=True)
    chatterbox_model: str = parameter("", "The folder of its weights.", from_launch=True)
    reference: str = parameter("", "The clip that Chatterbox imitates.", from_launch=True)
    speed: float = parameter(
        1.0, "Piper's speaking rate, against the voice's own.", (0.5, 2), live=True
    )
    threads: int = parameter(2, "CPU threads for synthesis.", (1, 64))
    timeout: float = parameter(8.0, "Seconds that one clause may take to make.", (0.5, 300))
