"""A virtual sound card that passes for the robot's, and a recording of the room around it."""

from __future__ import annotations

import contextlib
import os
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

import numpy as np
from scipy.signal import correlate

from rocky_audio import pcm
from rocky_testing.sound_card import SoundCard

_RAW = ("--raw", f"--rate={pcm.RATE}", "--latency-msec=10")
_AUDIBLE = 0.01  # of full scale
_VOICED = 0.05  # above the noise that comes before the words in the person's recording
_ALIKE = 0.5  # by correlation, after the speaker's equaliser


def _as_robot(kind: str, name: str) -> str:
    return f"{kind}_name={name} {kind}_properties=" + (
        f"\"device.description='Reachy Mini Audio' device.string={name}\""
    )


# The robot sounds in one channel of the air and the person in the other, so that one recording
# times both to the sample. He hears only the person, as if his echo canceller were perfect.
_MONO = "channels=1 channel_map=mono remix=no master_channel_map"
_MODULES = (
    ("module-null-sink", f"sink_name=air rate={pcm.RATE} norewinds=1"),
    ("module-remap-sink", f"master=air {_MONO}=front-left {_as_robot('sink', 'robot')}"),
    ("module-remap-sink", f"master=air {_MONO}=front-right sink_name=person"),
    ("module-remap-source", f"master=air.monitor {_MONO}=front-right {_as_robot('source', 'ear')}"),
)


class Room:
    def __init__(self) -> None:
        self.recording = bytearray()

    def play(self, samples: pcm.Samples) -> None:
        command = ["pacat", *_RAW[:2], "--latency-msec=200", "--channels=1", "--device=person"]
        options = {"input": pcm.encode(samples)}
        threading.Thread(target=subprocess.run, args=[command], kwargs=options, daemon=True).start()

    def forget(self) -> None:
        del self.recording[: len(self.recording) // 4 * 4]

    def sounds(self) -> tuple[pcm.Samples, pcm.Samples]:
        """The robot's and the person's."""
        both = pcm.decode(bytes(self.recording[: len(self.recording) // 4 * 4]))
        return both[::2], both[1::2]

    def audible(self) -> list[pcm.Samples]:
        """The times, in s, at which the robot and the person could be heard."""
        robot, person = map(np.abs, self.sounds())
        loud = (np.flatnonzero(robot > _AUDIBLE), np.flatnonzero(person > _VOICED))
        return [(each / pcm.RATE).astype(np.float32) for each in loud]

    def has_heard(self, line: pcm.Samples) -> bool:
        heard = self.sounds()[0]
        if len(heard) < len(line):
            return False
        energy = correlate(heard.astype(float) ** 2, np.ones(len(line)), "valid")
        likeness = np.abs(correlate(heard, line, "valid")) / np.sqrt(np.maximum(energy, 1e-3))
        return bool(likeness.max() > _ALIKE * np.linalg.norm(line))


@contextlib.contextmanager
def robot_room() -> Iterator[Room]:
    """Processes that start meanwhile find this card, and no other."""
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        card, room = SoundCard(Path(folder)), Room()
        stack.enter_context(mock.patch.dict(os.environ, card.variables))
        stack.callback(card.pull_out)
        card.plug_in()
        for module in _MODULES:
            subprocess.run(["pactl", "load-module", *module], check=True, capture_output=True)
        hiss = ["--channels=1", "--device=person", "--volume=3000", "/dev/urandom"]
        for command in (["pacat", *_RAW[:2], *hiss], ["parec", *_RAW, "--device=air.monitor"]):
            process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
            stack.callback(process.kill)

        def record(source: int) -> None:
            while chunk := os.read(source, 65536):
                room.recording += chunk

        assert process.stdout is not None
        threading.Thread(target=record, args=[process.stdout.fileno()], daemon=True).start()
        yield room
