"""Whether set-up work may be done now: downloads, conversions and installs."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar

from rocky_common.errors import RockyError

_allowed = ContextVar("downloads_allowed", default=True)


@contextlib.contextmanager
def forbidden() -> Iterator[None]:
    """Only look things up. Evaluating a launch file must not fetch gigabytes."""
    before = _allowed.set(False)
    try:
        yield
    finally:
        _allowed.reset(before)


def allowed() -> bool:
    return _allowed.get()


def check(what: str) -> None:
    """Call this just before downloading, converting or installing `what`."""
    if not allowed():
        raise RockyError(
            f"{what} is not set up: run `./rocky setup` with the same launch arguments"
        )
