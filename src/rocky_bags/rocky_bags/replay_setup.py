"""Sets a fresh graph up as the recorded one was. No path or command is ever taken from the bag."""

from __future__ import annotations

import contextlib
import io
import itertools
import time
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path, PurePath
from typing import Any

from rocky_bags.recording import Recording, json_in
from rocky_brain.memory import archive, transfer
from rocky_brain.memory.store import Memory
from rocky_bringup import graph
from rocky_common import paths
from rocky_common.errors import RockyError
from rocky_common.names import camera
from rocky_common.names.recording import CHARACTER_FILES
from rocky_common.parameters import Value, parameters_of

_NODES = ("audio_io", "listener", "conversation", "voice", "motion", "vision")
_FREE_TEXT = ("script", "language")  # any other might name a file or a device


def fill_home(home: Path, starting_point: Any) -> None:
    """Give an empty ROCKY_HOME the recorded memory and character."""
    try:
        content = archive.read(io.BytesIO(bytes(starting_point.memory)))
        _move_in_time(content, timedelta(seconds=time.time() - starting_point.header.stamp.sec))
        with Memory(home) as memory:
            transfer.merge(memory, io.BytesIO(archive.write(content)))
    except (RockyError, OverflowError) as error:
        raise RockyError(f"the bag's starting memory cannot be used: {error}") from error
    files = json_in(starting_point.character, dict, "character files")
    (home / "character").mkdir()
    for name in CHARACTER_FILES:
        if isinstance(text := files.get(name), str):
            (home / "character" / name).write_bytes(text.encode("latin-1", "replace"))


def parameters(recorded: Recording) -> dict[str, dict[str, Value]]:
    """By node. One that is no longer known, or no longer allowed, is left at its default."""
    nodes: dict[str, dict[str, Value]] = {node: {} for node in _NODES}
    for node, own in nodes.items():
        for name, declared in parameters_of(graph.SETTINGS[node]).items():
            is_harmless = declared.choices or name in _FREE_TEXT
            text = isinstance(declared.default, str) and not is_harmless
            if name.endswith("timeout") and declared.limits:
                own[name] = float(declared.limits[1])  # a slow machine is no regression
            elif not (declared.from_launch or text or name == "threads"):
                with contextlib.suppress(RockyError):
                    own[name] = declared.checked(name, _setting(recorded, node, name))
    nodes["motion"]["glance_interval"] = 0.0
    # If his attention never lapsed, it must not do so while the replay waits for a slow machine.
    span = parameters_of(graph.SETTINGS["motion"])["attention_span"]
    gaps = (b - a for a, b in itertools.pairwise([*recorded.attracted, recorded.end]))
    lapses_after = float(nodes["motion"].get("attention_span", span.default))
    if span.limits and max(gaps, default=0.0) < lapses_after:
        nodes["motion"]["attention_span"] = float(span.limits[1])
    nodes["audio_io"]["barge_in"] = "always" if recorded.barge_in else "never"
    nodes["audio_io"]["cancel_echo"] = False  # that has been done to what is replayed
    return nodes


def arguments(recorded: Recording) -> dict[str, str]:
    """The launch arguments, but for the language model."""
    inputs = (getattr(each, "topic", None) for _, each in recorded.inputs)
    given = {"body": "kinematic", "camera": "topics" if camera.IMAGE in inputs else "none"}
    if _setting(recorded, "listener", "listen") == "addressed":
        given["listen"] = "addressed"
    if not recorded.live:
        given["vision_model"] = "none"
        if _setting(recorded, "listener", "backend") == "scripted":
            return given | {"models": "scripted"}
        if _setting(recorded, "voice", "backend") == "scripted":
            given["voice"] = "scripted"
    cache = paths.cache()
    whispers = (file.parent for file in cache.glob("*/*/model.bin"))
    return given | {
        "stt": _same_as(_setting(recorded, "listener", "model"), whispers),
        "piper_voice": _same_as(_setting(recorded, "voice", "model"), cache.glob("hub/**/*.onnx")),
    }


def _setting(recorded: Recording, node: str, name: str) -> object:
    return recorded.settings.get(node, {}).get(name)


def _same_as(recorded: object, ours: Iterable[Path]) -> str:
    """The model of that name in our own cache, or nothing, which means the default one."""
    return next((str(each) for each in ours if each.name == PurePath(str(recorded)).name), "")


def _move_in_time(content: archive.Archive, by: timedelta) -> None:
    """What he asks, and how sure he is, depend on how old a memory is."""
    lines = (line for part in vars(content).values() for line in part)
    for line in (each for each in lines if isinstance(each, archive.Line)):
        for name, value in vars(line).items():
            if isinstance(value, datetime):
                setattr(line, name, value + by)
