"""Gets the face detector, the object model and the vision model."""

from __future__ import annotations

import tempfile
from pathlib import Path

from rocky_common import paths
from rocky_common.terminal import say
from rocky_models import catalogue, hub
from rocky_models.choosing import choose

YUNET_FILE = "face_detection_yunet_2023mar.onnx"


def face_model() -> str:
    """YuNet's file, or nothing for the Haar cascade."""
    # Left where YuNet could not be had, so that only `rocky setup` asks the network again.
    settled = paths.cache() / "haar-cascade-chosen"

    def find(name: str) -> str | None:
        if name == catalogue.HAAR:
            return name if settled.exists() else None
        folder = hub.cached(name, [YUNET_FILE])
        return str(folder / YUNET_FILE) if folder else None

    def fetch(name: str) -> str:
        if name != catalogue.HAAR:
            return str(hub.download(name, [YUNET_FILE]) / YUNET_FILE)
        settled.parent.mkdir(parents=True, exist_ok=True)
        settled.touch()
        return name

    return choose(catalogue.FACES, "", find, fetch).removeprefix(catalogue.HAAR)


def object_model() -> str:
    """DINOv2's folder."""
    return str(hub.download(catalogue.DINOV2, ["model.safetensors"]))


def vision_model(named: str, ollama_url: str) -> str:
    """Its name in Ollama."""
    # Slow to import, and a scripted start does not need them.
    from rocky_models.ollama_models import OllamaModels
    from rocky_models.ollama_server import find_server

    server = find_server(ollama_url)
    with server.running():
        models = OllamaModels(server.url)

        def fetch(name: str) -> str:
            return _convert(name, server.url) if name in catalogue.CONVERTED else models.fetch(name)

        return choose(catalogue.VISION, named, models.find, fetch)


def _convert(name: str, url: str) -> str:
    import ollama

    from rocky_models import smolvlm_conversion as smolvlm
    from rocky_models.ollama_models import failures

    source = hub.download(name, smolvlm.HUB_FILES)
    say(f"converting {name} for Ollama")
    client = ollama.Client(url, trust_env=False)
    with tempfile.TemporaryDirectory(dir=paths.cache()) as scratch, failures(name):
        files = {it.name: client.create_blob(it) for it in smolvlm.convert(source, Path(scratch))}
        client.create(name, files=files, template=smolvlm.TEMPLATE)
    return name
