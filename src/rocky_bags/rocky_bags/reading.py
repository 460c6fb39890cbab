"""Reads a rosbag2 bag, whoever wrote it and however its writer ended."""

from __future__ import annotations

import contextlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from rclpy.serialization import deserialize_message
from rosbags.interfaces import Connection, MessageDefinitionFormat
from rosbags.rosbag2 import Reader
from rosbags.rosbag2.storage_mcap import McapReader

from rocky_bags import older_types
from rocky_common.claims import NAMESPACE_VARIABLE, checked_namespace
from rocky_common.errors import RockyError
from rocky_common.names import Topic, absolute
from rocky_common.names.body import JOINT_COMMANDS
from rocky_recorder import definitions, mcap_ending
from rocky_recorder.writing import METADATA

MAX_BYTES = 2_000_000_000  # of the messages that are asked for: about 8 hours, without pictures
# Where a bag states no definition, fields that were added at the end since read as zero or empty.
_NEWER_FIELDS = bytes(256)


class Entry(NamedTuple):
    time: int  # ns since the epoch
    topic: Topic
    data: bytes

    def message(self) -> Any:
        try:
            return deserialize_message(self.data + _NEWER_FIELDS, self.topic.type)
        except (RuntimeError, ValueError, SystemError) as error:
            raise RockyError(f"a message on {self.topic.name} is damaged") from error


def read_bag(folder: Path, topics: Iterable[Topic]) -> list[Entry]:
    """The messages on these topics, in order of time. The bag itself is never changed."""
    if not folder.is_dir():
        raise RockyError(f"{folder} is not a folder")
    # A killed `ros2 bag record` leaves no metadata, so MCAP files are found without it.
    sources = sorted(folder.glob("*.mcap")) or [folder] * (folder / METADATA).exists()
    if not sources:
        raise RockyError(f"{folder} is not a bag: it has no .mcap file and no {METADATA}")
    wanted = list(topics)
    entries, size = [], 0
    for source in sources:
        for entry in _entries(source, wanted):
            entries.append(entry)
            if (size := size + len(entry.data)) > MAX_BYTES:
                raise RockyError(f"{folder} holds more than the limit of {MAX_BYTES:,} bytes")
    return sorted(entries, key=lambda each: each.time)


def _entries(source: Path, topics: list[Topic]) -> Iterator[Entry]:
    try:
        with _opened(source) as reader:
            namespace = _namespace(each.topic for each in reader.connections)
            wanted = {absolute(topic.name, namespace): topic for topic in topics}
            connections = [each for each in reader.connections if each.topic in wanted]
            upgrade = {each.id: _upgrader(each, wanted[each.topic]) for each in connections}
            # A scan needs neither an index nor messages that are in order.
            read = reader.messages_scan if isinstance(reader, McapReader) else reader.messages
            for connection, time, data in read(connections) if connections else ():
                yield Entry(time, wanted[connection.topic], upgrade[connection.id](data))
    except RockyError:
        raise
    except Exception as error:  # on damaged bytes, rosbags raises whatever its parsers do
        raise RockyError(f"{source} cannot be read: {' '.join(str(error).split())}") from error


@contextlib.contextmanager
def _opened(source: Path) -> Iterator[Reader | McapReader]:
    if source.is_dir():
        with Reader(source) as reader:
            yield reader
        return
    with source.open("rb") as file, tempfile.NamedTemporaryFile() as copy:
        if not mcap_ending.is_whole(file):
            file.seek(0)
            shutil.copyfileobj(file, copy)
            mcap_ending.mend(copy.file)  # type: ignore[arg-type]
            copy.flush()
            source = Path(copy.name)
        storage = McapReader(source)
        storage.open()
        with contextlib.closing(storage):
            yield storage


def _namespace(recorded: Iterable[str]) -> str:
    """Of the Rocky in the bag. ROCKY_NAMESPACE chooses, if it holds more than one."""
    marker = absolute(JOINT_COMMANDS.name)  # which every running Rocky publishes
    found = {name.removesuffix(marker) or "/" for name in recorded if name.endswith(marker)}
    if len(found) <= 1:
        return next(iter(found), "/")
    chosen = os.environ.get(NAMESPACE_VARIABLE)
    if not chosen or checked_namespace(chosen) not in found:
        choices = ", ".join(sorted(found))
        raise RockyError(
            f"the bag holds several Rockys: set {NAMESPACE_VARIABLE} to one of {choices}"
        )
    return checked_namespace(chosen)


def _upgrader(connection: Connection, topic: Topic) -> Callable[[bytes], bytes]:
    name, stated = definitions.name_of(topic.type), connection.msgdef
    if connection.msgtype != name:
        raise RockyError(f"the bag's {connection.topic} is not of type {name}")
    if stated.format is MessageDefinitionFormat.MSG and stated.data:
        return older_types.upgrader(topic.type, stated.data)
    return bytes
