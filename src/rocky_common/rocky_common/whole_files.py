"""Writes a file so that a reader, a crash or a power cut finds it whole."""

from __future__ import annotations

import os
import secrets
from pathlib import Path


def write_whole(path: Path, content: bytes, *, private: bool = False) -> None:
    """Make the file, and its folder. Whatever happens meanwhile, it is the old one or the new.

    Only its owner can read a `private` one.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")  # two writers may meet
    try:
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        with draft.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
