"""The process behind `record:=DIR`: `ros2 bag record` where that exists, otherwise a node.

python -m rocky_recorder.recorder DIR
"""

from __future__ import annotations

import itertools
import json
import os
import shutil
import sys
import time
from importlib.util import find_spec
from pathlib import Path

from rclpy.serialization import serialize_message

from rocky_common import claims, paths
from rocky_common.errors import RockyError
from rocky_common.names import absolute, memory, sound, turn
from rocky_common.node import RockyNode, run
from rocky_recorder import topics
from rocky_recorder.tap import Tap
from rocky_recorder.writing import BagWriter

_TAKE_EVERY = 0.1  # s
_FLUSH_EVERY = 1.0  # s, which is the most that a kill or a power cut loses
_FLUSHED_AT_ONCE = (turn.TURN_RECORD, memory.TURN_MEMORY)  # so that it loses no finished turn
_SPARE_DISK = 200_000_000  # bytes left for the memory, which may be on the same disk


class RecorderNode(RockyNode):
    def __init__(self, folder: Path, namespace: str) -> None:
        super().__init__("recorder", namespace)
        self._folder = folder
        try:
            self._writer: BagWriter | None = BagWriter(folder, namespace)
        except OSError as error:
            raise RockyError(f"{folder} cannot be written: {error.strerror}") from error
        self._tap = Tap(self, (sound.MIC_INFO_UNLATCHED, *topics.RECORDED))
        self._flush_due = 0.0
        self.create_timer(_TAKE_EVERY, self._store)
        self.resources.callback(self._store, last=True)
        self.log.info(f"recording sound, pictures and his memory to {folder}")
        self.health.ready()

    def _store(self, *, last: bool = False) -> None:
        arrivals = self._tap.take()
        if not self._writer:
            return
        try:
            for arrived, topic, message in arrivals:
                latched = sound.MIC_INFO if topic is sound.MIC_INFO_UNLATCHED else topic
                self._writer.write(arrived, latched, serialize_message(message))
            urgent = last or any(each.topic in _FLUSHED_AT_ONCE for each in arrivals)
            if not urgent and time.monotonic() < self._flush_due:
                return
            self._flush_due = time.monotonic() + _FLUSH_EVERY
            if shutil.disk_usage(self._folder).free < _SPARE_DISK:
                self._writer.close()
                self._give_up("the disk is nearly full")
            elif last:
                self._writer.close()
            else:
                self._writer.flush()
        except OSError as error:
            self._give_up(str(error.strerror))

    def _give_up(self, cause: str) -> None:
        self._writer = None
        self.health.problem("recording", f"the recording in {self._folder} has ended: {cause}")


def unused(folder: Path) -> Path:
    """A recorder that is restarted begins another bag, inside the first."""
    inside = (folder / f"restart_{number}" for number in itertools.count(1))
    return next(f for f in itertools.chain([folder], inside) if not any(f.glob("*")))


def rosbag2_command(folder: Path, scratch: Path, namespace: str = "/") -> list[str]:
    """Also writes the two files of options that the command names into `scratch`."""
    profiles = {}
    for topic in map(topics.patient, topics.RECORDED):
        assert topic.reader_qos
        policies = ("history", "reliability", "durability")
        profile = {name: getattr(topic.reader_qos, name).short_key for name in policies}
        profiles[absolute(topic.name, namespace)] = {**profile, "depth": topic.reader_qos.depth}
    qos, storage = scratch / "qos.yaml", scratch / "mcap.yaml"
    scratch.mkdir(parents=True, exist_ok=True)
    qos.write_text(json.dumps(profiles))
    # A kill loses the cache and the open chunk, which by default may be 100 MB and 768 kB.
    storage.write_text(json.dumps({"compression": "Zstd", "chunkSize": 65_536}))
    return [
        *("ros2", "bag", "record", "--output", str(folder), "--storage", "mcap"),
        *("--max-cache-size", "0", "--storage-config-file", str(storage)),
        # Or else it would miss the first sound, from a publisher that it has yet to discover.
        *("--include-unpublished-topics", "--qos-profile-overrides-path", str(qos)),
        *("--node-name", f"recorder{namespace.rstrip('/').replace('/', '_')}"),
        *("--disable-keyboard-controls", "--topics", *profiles),
    ]


def main() -> None:
    folder = unused(Path(sys.argv[1]))
    namespace = claims.addressed_namespace()
    os.umask(0o077)
    if shutil.which("ros2") and find_spec("ros2bag"):
        if folder.is_dir():
            folder.rmdir()  # it refuses even an empty one
        scratch = paths.cache() / "rosbag2" / namespace.lstrip("/")
        os.execvp("ros2", rosbag2_command(folder, scratch, namespace))
    run(lambda: RecorderNode(folder, namespace))


if __name__ == "__main__":
    main()
