"""Keeps the attention cache of fixed prompts on disk, so that a start need not read them again.

Only fixed messages come here. Nothing that a person said does, so there is nothing to forget.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import zlib
from collections.abc import Sequence
from pathlib import Path

from rocky_common import paths
from rocky_models.llama import Context, api

MOST_BYTES = 1_000_000_000  # about 14,000 tokens of a 3B model; the persona and jobs need 9,000
_VERSION = 1


def restore(context: Context, tokens: Sequence[int]) -> None:
    with contextlib.suppress(OSError):
        for file in _folder().glob(f"{_key(context, tokens)}-*"):
            # llama.cpp ends the process on a damaged file, so each has its checksum in its name.
            if file.stem.endswith(_checksum(file)) and context.load(file):
                file.touch()
                return
            file.unlink()


def save(context: Context) -> None:
    """Save all that the context holds. A full disk only makes the next start slower."""
    key = _key(context, context.tokens)
    draft = _folder() / f"{key}.{os.getpid()}"
    with contextlib.suppress(OSError):
        _folder().mkdir(parents=True, exist_ok=True)
        if context.save(draft):
            draft.replace(_folder() / f"{key}-{_checksum(draft)}.state")
        draft.unlink(missing_ok=True)
        kept = 0
        for each in sorted(_folder().iterdir(), key=os.path.getmtime, reverse=True):
            if (kept := kept + each.stat().st_size) > MOST_BYTES:
                each.unlink()


def _folder() -> Path:
    return paths.cache() / "prompts"


def _checksum(file: Path) -> str:
    return f"{zlib.crc32(file.read_bytes()):08x}"


def _key(context: Context, tokens: Sequence[int]) -> str:
    key = repr((_VERSION, api.__version__, context.model.identity, list(tokens)))
    return hashlib.sha256(key.encode()).hexdigest()[:32]
