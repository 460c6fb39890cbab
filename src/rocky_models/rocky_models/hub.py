"""Downloads from the Hugging Face hub into Rocky's cache."""

from __future__ import annotations

import hashlib
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from rocky_common import downloads, paths
from rocky_common.errors import RockyError


def cached(repository: str, patterns: Sequence[str]) -> Path | None:
    """The folder of a download that has finished, found without the network."""
    marker = _marker(repository, patterns)
    return marker.parent if marker.exists() else None


def download(repository: str, patterns: Sequence[str]) -> Path:
    """The folder holding a repository's files that match `patterns`. Resumes if interrupted."""
    if folder := cached(repository, patterns):
        return folder
    downloads.check(repository)
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    # Slow to import, and a warm start never needs them.
    import httpx
    from huggingface_hub import model_info, snapshot_download

    marker = _marker(repository, patterns)
    try:
        # Asked first because, offline, snapshot_download returns a half-filled folder as if whole.
        model_info(repository)
        snapshot_download(repository, allow_patterns=list(patterns), local_dir=marker.parent)
    except (OSError, ValueError, httpx.HTTPError) as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise RockyError(f"{repository} cannot be downloaded: {cause}") from error
    if not any(any(marker.parent.glob(pattern)) for pattern in patterns):
        raise RockyError(f"{repository} has no file that matches {patterns[0]}")
    marker.touch()
    return marker.parent


def exchange(repository: str, patterns: Sequence[str], converted: Path) -> Path:
    """Put a converted folder in the place of a download, so that one copy is kept."""
    marker = _marker(repository, patterns)
    (converted / marker.name).touch()
    marker.unlink()
    shutil.rmtree(marker.parent)
    return converted.rename(marker.parent)


def discard(repository: str, patterns: Sequence[str]) -> None:
    """Delete a download that has been converted, unless it was also asked for in another way."""
    marker = _marker(repository, patterns)
    marker.unlink(missing_ok=True)
    if not any(marker.parent.glob(".complete-*")):
        shutil.rmtree(marker.parent, ignore_errors=True)


def _marker(repository: str, patterns: Sequence[str]) -> Path:
    digest = hashlib.sha256(" ".join(patterns).encode()).hexdigest()[:12]
    return paths.cache() / "hub" / repository.replace("/", "--") / f".complete-{digest}"
