"""Remembers which audio backends have passed `rocky doctor`'s echo test."""

from __future__ import annotations

from pathlib import Path

from rocky_common import paths


def passed(backend: str) -> bool:
    return _marker(backend).exists()


def remember(backend: str, *, passed: bool) -> None:
    marker = _marker(backend)
    if passed:
        paths.home().mkdir(mode=0o700, parents=True, exist_ok=True)
        marker.touch()
    else:
        marker.unlink(missing_ok=True)


def _marker(backend: str) -> Path:
    return paths.home() / f"echo-test-passed-{backend}"
