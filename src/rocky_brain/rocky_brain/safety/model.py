"""Gets the model that recognises danger. Light, so that a launch can ask without loading it."""

from __future__ import annotations

from pathlib import Path

from rocky_common import paths
from rocky_models import encoder_files

REPOSITORY = "intfloat/e5-base-v2"


def prepare() -> Path:
    """The folder of the converted model. The first call downloads it, and fits the classifiers."""
    return encoder_files.encoder(REPOSITORY, paths.cache() / "danger" / "e5-base-v2-int8-1", _fit)


def _fit(folder: Path) -> None:
    # Slow to import, and a warm start does not need them.
    from rocky_brain.intents.encoder import SharedEncoder
    from rocky_brain.memory import model as embedding_model
    from rocky_brain.memory.embedder import MiniLm
    from rocky_brain.safety.detector import load_detector

    load_detector(SharedEncoder(MiniLm(embedding_model.download())), str(folder))
