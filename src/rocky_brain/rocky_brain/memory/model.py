"""Where the embedding model comes from. Light, so that a launch can ask without loading it."""

from pathlib import Path

from rocky_models import hub

REPOSITORY = "Xenova/all-MiniLM-L6-v2"


def download() -> Path:
    return hub.download(REPOSITORY, ["onnx/model_quantized.onnx", "tokenizer.json"])
