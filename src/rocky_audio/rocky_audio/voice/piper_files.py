"""Finds or fetches a Piper voice, by name or as an .onnx file."""

from __future__ import annotations

import re
from pathlib import Path

from rocky_common.errors import RockyError
from rocky_models import hub

_REPOSITORY = "rhasspy/piper-voices"


def find(name: str) -> str | None:
    if name.endswith(".onnx"):
        model = Path(name).expanduser().absolute()
        for file in (model, Path(f"{model}.json")):
            if not file.is_file():
                raise RockyError(f"the voice needs {file}, which does not exist")
        return str(model)
    files = _files(name)
    folder = hub.cached(_REPOSITORY, files)
    return str(folder / files[0]) if folder else None


def fetch(name: str) -> str:
    files = _files(name)
    return str(hub.download(_REPOSITORY, files) / files[0])


def _files(name: str) -> tuple[str, str]:
    parts = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)
    if parts is None:
        raise RockyError(f"{name!r} is neither a voice such as en_US-john-medium nor an .onnx file")
    locale, language, speaker, quality = parts.groups()
    model = f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"
    return model, f"{model}.json"
