"""Checks the owner's reference clip, and fetches Chatterbox's weights."""

from __future__ import annotations

from pathlib import Path

from rocky_common.errors import RockyError
from rocky_models import hub

_REPOSITORY = "ResembleAI/chatterbox"
_FILES = ("ve.safetensors", "t3_cfg.safetensors", "s3gen.safetensors", "tokenizer.json")
_SHORTEST_REFERENCE = 5.0  # s


def reference(name: str) -> str:
    from rocky_audio import pcm  # slow to import

    if not name:
        raise RockyError("voice:=chatterbox needs a clip to imitate: add voice_reference:=FILE.wav")
    clip = Path(name).expanduser().absolute()
    seconds = len(pcm.read_file(clip)) / pcm.RATE
    if seconds <= _SHORTEST_REFERENCE:
        raise RockyError(f"{clip} lasts {seconds:.1f} s, and must exceed {_SHORTEST_REFERENCE:g} s")
    return str(clip)


def fetch() -> str:
    return str(hub.download(_REPOSITORY, _FILES))
