"""Fill the disk, and pull the audio device."""

from __future__ import annotations

import contextlib
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unittest import mock

from rocky_audio import pcm
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.names import memory, turn
from rocky_system_tests.drills import nodes
from rocky_system_tests.drills.drill import Group, Verdict
from rocky_system_tests.drills.tester import PHASES, Tester, scripted
from rocky_testing.sound_card import SoundCard

_LESSON = "My cat is called Miso."
_UNPLUGGED_FOR = 3.0  # s after it has been reported


@contextlib.contextmanager
def _small_disk() -> Iterator[Tester]:
    with tempfile.TemporaryDirectory() as home, contextlib.ExitStack() as stack:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "disk", home], check=True)
        stack.callback(subprocess.run, ["umount", "--lazy", home], check=True)
        # His logs and temporary files share the disk, as they do on most machines.
        stack.enter_context(mock.patch.dict(os.environ, TMPDIR=home, ROS_HOME=home))
        yield stack.enter_context(nodes.one_host(Path(home)))


def _fill(restarted: tuple[str, ...], tester: Tester, verdict: Verdict) -> None:
    def teach() -> str:
        tester.script({"say": "Good."})
        return str(tester.client.send(turn.CONVERSE, text=_LESSON).result().reply)

    filler = tester.graphs[0].home / "filler"
    with contextlib.suppress(OSError), filler.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    for part in restarted:
        nodes.kill(tester, part)
    verdict.require("cannot write to memory" in teach(), "silent failure: a lesson was not stored")
    refused = tester.client.call(memory.ADD_FACT, text="The disk is full.").error
    verdict.require("full" in refused, "a fact that could not be stored was acknowledged")
    tester.answer()
    verdict.notes.append("said that he cannot write to memory, and went on answering")
    filler.unlink()
    freed = time.monotonic()
    verdict.answered_after = tester.answer() - freed
    teach()
    tester.client.wait(
        lambda: tester.client.call(memory.LIST_FACTS, query="Miso").facts,
        "him to learn, now that there is room",
    )


class _SoundCardTester(Tester):
    card: SoundCard


def _plug_in(card: SoundCard) -> None:
    card.plug_in()
    _in_the_room(b"", "--volume=3000", "/dev/urandom")  # room tone, for as long as the card lasts


def _in_the_room(sound: bytes, *options: str) -> None:
    command = ["pacat", "--raw", "-d", "room", "--channels=1", f"--rate={pcm.RATE}"]
    command += ["--latency-msec=50", *options]
    play = partial(subprocess.run, command, input=sound, capture_output=True)
    threading.Thread(target=play, daemon=True).start()


@contextlib.contextmanager
def _sound_card() -> Iterator[_SoundCardTester]:
    def play(samples: pcm.Samples) -> None:
        _in_the_room(pcm.encode(samples))

    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        card = SoundCard(Path(folder))
        stack.enter_context(mock.patch.dict(os.environ, card.variables))
        stack.callback(card.pull_out)
        _plug_in(card)
        arguments = stack.enter_context(scripted())
        graph = stack.enter_context(running_graph(None, audio="soundcard", **arguments))
        tester = _SoundCardTester(stack.enter_context(Client()), [graph], play)
        tester.card = card
        yield tester


def _pull(phase: str, tester: _SoundCardTester, verdict: Verdict) -> None:
    def is_missed() -> bool:
        return "sound card" in tester.client.health["audio_io"].message

    tester.lead_into(phase)
    tester.card.pull_out()
    tester.wait(is_missed, "the loss to be reported")
    time.sleep(_UNPLUGGED_FOR)
    _plug_in(tester.card)
    plugged_in = time.monotonic()
    tester.wait(lambda: not is_missed(), "him to find the card")
    if phase != "idle":
        verdict.notes.append(tester.outcome())
        # No echo test has been passed on this card, so he does not listen while he speaks.
        tester.wait(lambda: not tester.playback[-1].speaking, "him to finish")
        time.sleep(0.3)
    verdict.answered_after = tester.answer() - plugged_in


DISK = Group(
    _small_disk,
    {
        "disk full": partial(_fill, ()),
        "disk filled, and nodes killed": partial(_fill, ("conversation", "audio_io", "console")),
    },
)
AUDIO = Group(_sound_card, {f"audio pulled while {each}": partial(_pull, each) for each in PHASES})
