"""Writes a rosbag2 bag in MCAP that is whole after every flush, and not only once it is closed."""

from __future__ import annotations

import io
import json
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rclpy.qos import QoSProfile
from rosbags.interfaces import (
    Connection,
    ConnectionExtRosbag2,
    MessageDefinition,
    MessageDefinitionFormat,
)
from rosbags.rosbag2.enums import CompressionMode
from rosbags.rosbag2.storage_mcap import McapWriter
from yaml import CSafeDumper, dump

from rocky_common.names import Topic, absolute
from rocky_common.whole_files import write_whole
from rocky_recorder import definitions, mcap_ending

METADATA = "metadata.yaml"
_VERSION = 9  # Jazzy's
_UNSET = {"sec": 0, "nsec": 0}


class BagWriter:
    """rosbags' own Writer keeps a megabyte in memory, and writes no metadata until it closes."""

    def __init__(self, folder: Path, namespace: str = "/") -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder, self._namespace = folder, namespace
        self._file = McapWriter(folder, CompressionMode.STORAGE)  # which never overwrites
        self._file.path.chmod(0o600)
        self._topics: dict[str, tuple[Connection, dict[str, Any]]] = {}
        self._counts: Counter[str] = Counter()
        self._first = self._last = 0

    def write(self, time: int, topic: Topic, data: bytes) -> None:
        if topic.name not in self._topics:
            self._add(topic)
        # Until it is closed the file has no index, and readers need such a file in order.
        self._last = max(self._last, time)
        self._first = self._first or self._last
        self._file.write(self._topics[topic.name][0], self._last, data)
        self._counts[topic.name] += 1

    def flush(self) -> None:
        """Put everything on disk, with an ending that the next chunk will overwrite."""
        file = self._file
        if file.chunk.bio.tell():
            file.close_chunk()
        file.bio.write(mcap_ending.ENDING)
        file.bio.seek(-len(mcap_ending.ENDING), io.SEEK_CUR)
        file.bio.flush()
        os.fdatasync(file.bio.fileno())
        self._write_metadata()

    def close(self) -> None:
        self._file.close(_VERSION, _yaml(self._metadata()))
        self._write_metadata()

    def _add(self, topic: Topic) -> None:
        name = definitions.name_of(topic.type)
        connection = Connection(
            len(self._topics) + 1,
            absolute(topic.name, self._namespace),
            name,
            MessageDefinition(MessageDefinitionFormat.MSG, definitions.text_of(name)),
            definitions.hash_of(name),
            0,
            ConnectionExtRosbag2("cdr", []),
            self,
        )
        offered = [_profile(topic.qos)]
        if all(known.msgtype != name for known, _ in self._topics.values()):
            self._file.add_msgtype(connection)
        self._file.add_connection(connection, _yaml(offered))
        described = {"name": connection.topic, "type": name, "serialization_format": "cdr"}
        described |= {"type_description_hash": connection.digest}
        self._topics[topic.name] = connection, {**described, "offered_qos_profiles": offered}

    def _write_metadata(self) -> None:
        text = _yaml({"rosbag2_bagfile_information": self._metadata()})
        write_whole(self._folder / METADATA, text.encode())

    def _metadata(self) -> dict[str, Any]:
        span = {
            "duration": {"nanoseconds": self._last - self._first},
            "starting_time": {"nanoseconds_since_epoch": self._first},
            "message_count": self._counts.total(),
        }
        return {
            "version": _VERSION,
            "storage_identifier": "mcap",
            **span,
            "topics_with_message_count": [
                {"topic_metadata": described, "message_count": self._counts[name]}
                for name, (_, described) in self._topics.items()
            ],
            # The chunks are compressed, which is the file's own affair.
            "compression_format": "",
            "compression_mode": "",
            "relative_file_paths": [self._file.path.name],
            "files": [{"path": self._file.path.name, **span}],
            "custom_data": None,
            "ros_distro": os.environ.get("ROS_DISTRO", ""),
        }


def write_bag(folder: Path, entries: Iterable[tuple[int, Topic, bytes]]) -> None:
    writer = BagWriter(folder)
    for entry in entries:
        writer.write(*entry)
    writer.close()


def _profile(qos: QoSProfile) -> dict[str, Any]:
    return {
        "history": qos.history.short_key,
        "depth": qos.depth,
        "reliability": qos.reliability.short_key,
        "durability": qos.durability.short_key,
        "deadline": _UNSET,
        "lifespan": _UNSET,
        "liveliness": qos.liveliness.short_key,
        "liveliness_lease_duration": _UNSET,
        "avoid_ros_namespace_conventions": False,
    }


def _yaml(content: object) -> str:
    # By way of JSON, so that no value is shared and the YAML has no anchors.
    return dump(json.loads(json.dumps(content)), Dumper=CSafeDumper, sort_keys=False)
