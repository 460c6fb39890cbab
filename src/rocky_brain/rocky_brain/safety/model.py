"""Gets the model that recognises danger. Light, so that a launch can ask without loading it."""

from __future__ import annotations

import contextlib
import tempfile
from pathlib import Path

from rocky_common import paths
from rocky_common.terminal import say
from rocky_models import hub

REPOSITORY = "intfloat/e5-base-v2"
_FILES = ["model.safetensors", "tokenizer.json"]


def prepare() -> Path:
    """The folder of the converted model. The first call downloads it, and fits the classifiers."""
    folder = paths.cache() / "danger" / "e5-base-v2-int8-1"
    if folder.is_dir():
        return folder
    # Slow to import, and a warm start does not need them.
    from rocky_brain.intents.encoder import SharedEncoder
    from rocky_brain.memory import model as embedding_model
    from rocky_brain.memory.embedder import MiniLm
    from rocky_brain.safety.detector import load_detector
    from rocky_models import e5

    source = hub.download(REPOSITORY, _FILES)
    say(f"converting {REPOSITORY}, and fitting the danger classifier")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "model")
        e5.convert(source, draft)
        load_detector(SharedEncoder(MiniLm(embedding_model.download())), str(draft))
        with contextlib.suppress(OSError):  # another set-up has just made it
            draft.rename(folder)
    hub.discard(REPOSITORY, _FILES)
    return folder
