"""Gets the face detector, the object model and the vision model."""

from __future__ import annotations

import tempfile
from pathlib import Path

from rocky_common import downloads, paths
from rocky_common.errors import RockyError
from rocky_common.terminal import say
from rocky_models import catalogue, hub
from rocky_models.choosing import choose
from rocky_models.language_models import is_ollama_vision

YUNET_FILE = "face_detection_yunet_2023mar.onnx"
LANGUAGE_FILE, PICTURES_FILE = "language.gguf", "pictures.gguf"  # in a vision model's folder
END_OF_TURN = "<end_of_utterance>"
_OLLAMA_TEMPLATE = (
    "<|im_start|>{{ range .Messages }}"
    '{{ if eq .Role "assistant" }}Assistant: {{ else }}User:{{ end }}'
    f"{{{{ .Content }}}}{END_OF_TURN}\n{{{{ end }}}}Assistant:"
)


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


def vision_model(named: str, engine: str, ollama_url: str) -> str:
    """Its folder for the embedded engine, or else its name in Ollama."""
    if engine == "ollama" or ollama_url or (engine == "auto" and is_ollama_vision(named)):
        return _in_ollama(named, ollama_url)
    if is_ollama_vision(named):
        raise RockyError(f"vision_model:={named} needs Ollama, and not engine:=embedded")
    return choose(catalogue.VISION, named, _find_converted, convert)


def convert(name: str) -> str:
    if found := _find_converted(name):
        return found
    downloads.check(name)
    from rocky_models import smolvlm_conversion as smolvlm  # slow to import

    source, folder = hub.download(name, smolvlm.HUB_FILES), _folder(name)
    say(f"converting {name}")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        (draft := Path(scratch, "draft")).mkdir()
        smolvlm.convert(source, draft / LANGUAGE_FILE, draft / PICTURES_FILE, END_OF_TURN)
        if not folder.exists():  # another set-up may have finished first
            draft.rename(folder)
    hub.discard(name, smolvlm.HUB_FILES)
    return str(folder)


def _folder(name: str) -> Path:
    return paths.cache() / "gguf" / name.replace("/", "--")


def _find_converted(name: str) -> str | None:
    return str(_folder(name)) if _folder(name).exists() else None


def _in_ollama(named: str, url: str) -> str:
    # Slow to import, and the embedded engine does not need them.
    from rocky_models.ollama_models import OllamaModels
    from rocky_models.ollama_server import find_server

    server = find_server(url)
    with server.running():
        models = OllamaModels(server.url)

        def fetch(name: str) -> str:
            if name not in catalogue.CONVERTED:
                return models.fetch(name)
            downloads.check(name)
            files = [Path(convert(name), file) for file in (LANGUAGE_FILE, PICTURES_FILE)]
            models.add_gguf(name, files, _OLLAMA_TEMPLATE)
            return name

        return choose(catalogue.VISION, named, models.find, fetch)
