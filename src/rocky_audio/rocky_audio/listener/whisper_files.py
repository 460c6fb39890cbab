"""Finds or fetches a Whisper checkpoint, by hub id or folder, ready for faster-whisper."""

from __future__ import annotations

import hashlib
from pathlib import Path

from rocky_common import downloads, paths
from rocky_common.errors import RockyError
from rocky_models import hub

# Either layout: CTranslate2's, or that of transformers.
_FILES = ("*.json", "model.bin", "vocabulary.txt", "model.safetensors", "model-*.safetensors")


def find(name: str) -> str | None:
    source = _local(name) or hub.cached(name, _FILES)
    return str(ready) if source and (ready := _ready_folder(source)).exists() else None


def fetch(name: str) -> str:
    from rocky_audio.listener.whisper_conversion import convert  # slow to import

    source = _local(name) or hub.download(name, _FILES)
    ready = _ready_folder(source)
    if not ready.exists():
        downloads.check(name)
        convert(source, ready)
        if not _local(name):
            ready = hub.exchange(name, _FILES, ready)
    return str(ready)


def _local(name: str) -> Path | None:
    folder = Path(name).expanduser()
    if folder.is_dir():
        return folder.absolute()
    if name.startswith(("/", ".", "~")):
        raise RockyError(f"stt:={name} is not a folder")
    return None


def _ready_folder(source: Path) -> Path:
    if (source / "model.bin").exists():
        if not (source / "tokenizer.json").exists():  # faster-whisper would go and download one
            raise RockyError(f"{source} has model.bin but no tokenizer.json")
        return source
    versions = [f"{file} {file.stat().st_mtime_ns}" for file in source.glob("*.safetensors")]
    digest = hashlib.sha256(str(sorted(versions)).encode()).hexdigest()[:16]
    return paths.cache() / "whisper" / digest
