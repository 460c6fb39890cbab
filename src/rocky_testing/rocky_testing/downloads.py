"""Everything that the tests need from the network. It starts none of the programs."""

from __future__ import annotations

from rocky_audio.listener import whisper_files
from rocky_audio.voice import piper_files
from rocky_brain.memory import model as embeddings
from rocky_brain.safety import model as danger_model
from rocky_bringup.simulators import gazebo
from rocky_common import extras
from rocky_models import catalogue, encoder_files, gguf_models, hub, sight_models
from rocky_models.ollama_models import HUB_FILES
from rocky_models.ollama_server import install_ollama
from rocky_testing.whole_graph import SMALL_MODELS


def download(*, heavy: bool) -> None:
    install_ollama()
    gguf_models.fetch(SMALL_MODELS["llm"])
    whisper_files.fetch(SMALL_MODELS["stt"])
    piper_files.fetch(SMALL_MODELS["piper_voice"])
    embeddings.download()
    danger_model.prepare()
    encoder_files.entailment_model()
    sight_models.object_model()
    sight_models.convert(catalogue.SMOLVLM_256M)
    extras.install("reachy")
    extras.install("view")
    if heavy:
        hub.download(SMALL_MODELS["llm"], HUB_FILES)  # to be tuned
        gguf_models.fetch(catalogue.SMOLLM2_360M)
        gazebo.inside("gz")
        for name in ("chatterbox", "lerobot", "tuning"):
            extras.python(name)
