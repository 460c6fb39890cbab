"""Keeps the attention cache of fixed prompts on disk, so that a start need not read them again.

Only fixed messages come here. Nothing that a person said does, so there is nothing to forget.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

from rocky_common import paths
from rocky_models.llama import Context, api

MOST_BYTES = 800_000_000  # about 11,000 tokens of a 3B model
_VERSION = 1


def restore(context: Context, tokens: Sequence[int]) -> None:
    file = _file(context, tokens)
    if file.exists() and context.load(file):
        with contextlib.suppress(OSError):
            file.touch()


def save(context: Context) -> None:
    """Save all that the context holds. A full disk only makes the next start slower."""
    file = _file(context, context.tokens)
    draft = file.with_suffix(f".{os.getpid()}")
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        if context.save(draft):
            draft.replace(file)
        draft.unlink(missing_ok=True)
        kept = 0
        for each in sorted(file.parent.iterdir(), key=os.path.getmtime, reverse=True):
            if (kept := kept + each.stat().st_size) > MOST_BYTES:
                each.unlink()


def _file(context: Context, tokens: Sequence[int]) -> Path:
    key = repr((_VERSION, api.__version__, context.model.identity, list(tokens)))
    return paths.cache() / "prompts" / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.state"
