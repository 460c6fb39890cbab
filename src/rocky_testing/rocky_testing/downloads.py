"""Everything that the tests need from the network. It starts none of the programs."""

from __future__ import annotations

from rocky_audio.listener import whisper_files
from rocky_audio.voice import piper_files
from rocky_brain.memory import model as embeddings
from rocky_bringup.simulators import gazebo
from rocky_common import extras
from rocky_models import catalogue, hub, sight_models, smolvlm_conversion
from rocky_models.ollama_models import HUB_FILES
from rocky_models.ollama_server import install_ollama
from rocky_testing.whole_graph import SMALL_MODELS


def download(*, heavy: bool) -> None:
    install_ollama()
    hub.download(SMALL_MODELS["llm"], HUB_FILES)
    whisper_files.fetch(SMALL_MODELS["stt"])
    piper_files.fetch(SMALL_MODELS["piper_voice"])
    embeddings.download()
    sight_models.object_model()
    hub.download(catalogue.SMOLVLM_256M, smolvlm_conversion.HUB_FILES)
    extras.install("reachy")
    extras.install("view")
    if heavy:
        gazebo.inside("gz")
        for name in ("chatterbox", "lerobot", "tuning"):
            extras.python(name)
