"""What the owner chose in the console. Launch arguments beat it, and it beats the defaults."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import ClassVar, Literal

from rocky_common import paths
from rocky_common.errors import RockyError
from rocky_common.parameters import Value
from rocky_common.whole_files import write_whole

#: The node and the live parameter behind each setting.
PARAMETERS = {
    "model": ("conversation", "model"),
    "emergency_number": ("conversation", "emergency_number"),
    "voice": ("voice", "model"),
    "speed": ("voice", "speed"),
    "volume": ("audio_io", "volume"),
    "ring_modulation": ("audio_io", "ring_modulation"),
    "barge_in": ("audio_io", "barge_in"),
    "follow_people": ("motion", "follow_people"),
    "camera": ("camera", "enabled"),
}


@dataclass(frozen=True)
class _File:
    __pydantic_config__: ClassVar = {"extra": "forbid", "allow_inf_nan": False}

    version: Literal["1"] = "1"
    model: str | None = None
    emergency_number: str | None = None
    voice: str | None = None
    speed: float | None = None
    volume: float | None = None
    ring_modulation: float | None = None
    barge_in: str | None = None
    follow_people: bool | None = None
    camera: bool | None = None


def file() -> Path:
    return paths.home() / "settings.yaml"


def load() -> dict[str, Value]:
    """The settings that have been saved, by name."""
    if not file().exists():
        return {}
    from rocky_common.data_files import read_yaml  # slow to import, and a node starts without it

    saved = asdict(read_yaml(file(), _File))
    return {name: saved[name] for name in PARAMETERS if saved[name] is not None}


def save(name: str, value: Value) -> None:
    """Change one setting."""
    import yaml

    content = {"version": 1, **load(), name: value}
    try:
        write_whole(file(), yaml.safe_dump(content, sort_keys=False).encode())
    except OSError as error:
        raise RockyError(f"{file()} cannot be written: {error.strerror}") from error
