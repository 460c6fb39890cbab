"""Gets an encoder in the form that `bert` loads. Light, so that a launch can ask for it."""

from __future__ import annotations

import contextlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from rocky_common import paths
from rocky_common.terminal import say
from rocky_models import hub

ENTAILMENT = "cross-encoder/nli-MiniLM2-L6-H768"
_FILES = ["model.safetensors", "tokenizer.json"]


def encoder(repository: str, folder: Path, then: Callable[[Path], object] = str) -> Path:
    """The first call downloads and converts it, and `then` may prepare more with the result."""
    if folder.is_dir():
        return folder
    from rocky_models import bert  # slow to import, and a warm start does not need it

    source = hub.download(repository, _FILES)
    say(f"converting {repository}")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "model")
        bert.convert(source, draft)
        then(draft)
        with contextlib.suppress(OSError):  # another set-up has just made it
            draft.rename(folder)
    hub.discard(repository, _FILES)
    return folder


def entailment_model() -> Path:
    return encoder(ENTAILMENT, paths.cache() / "entailment" / "nli-MiniLM2-L6-H768-int8-1")
