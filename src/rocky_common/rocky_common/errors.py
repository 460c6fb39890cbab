"""Errors that are meant for the owner's eyes."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches


class RockyError(Exception):
    """A failure that one line explains: the cause and, where there is one, the fix."""


def unknown(kind: str, name: str, known: Iterable[str]) -> RockyError:
    """The error for a name that is none of `known`, with the nearest one that is."""
    names = sorted(known)
    nearest = get_close_matches(name, names, n=1)
    hint = f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(names)}"
    return RockyError(f"unknown {kind} {name[:80]!r}; {hint}")
