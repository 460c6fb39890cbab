"""The robot and the PC in two network namespaces, with their clocks an hour apart."""

from __future__ import annotations

import array
import contextlib
import math
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from rocky_benchmarks.sight_scenes import portrait
from rocky_bringup.running_graph import isolated, started
from rocky_client.client import Client
from rocky_client.microphone import Microphone
from rocky_common.names import body, camera, sight, sound
from rocky_common.network import LOOPBACK
from rocky_system_tests.drills import nodes
from rocky_system_tests.drills.drill import Group, Verdict
from rocky_system_tests.drills.network_link import (
    CUT,
    DEVICE,
    MARK,
    PC,
    ROBOT,
    Conditions,
    NetworkLink,
    ip,
    second_host,
)
from rocky_system_tests.drills.tester import PATIENCE, PHASES, Tester, scripted
from rocky_vision import pictures

HOUR = 3600
LOSSY = Conditions(loss=0.05, delay=0.03)
_TURNS = 10
_SUBSCRIBE = (
    "from rocky_client.client import Client; from rocky_common.names.sound import MIC_AUDIO\n"
    "with Client() as c: heard = c.collect(MIC_AUDIO); c.wait(lambda: heard[50:], 'audio')"
)


class TwoHosts(Tester):
    wire: NetworkLink


@contextlib.contextmanager
def two_hosts() -> Iterator[TwoHosts]:
    with (
        scripted() as arguments,
        second_host(PC) as wire,
        _clocks_ahead() as ahead,
        isolated() as robot_home,
        tempfile.TemporaryDirectory() as pc_home,
        started(robot_home, {**arguments, "host": "robot", "peer": PC}) as robot,
        started(
            Path(pc_home),
            {**arguments, "host": "pc", "peer": ROBOT},
            (*wire.on_second_host, *ahead),
        ) as pc,
        Client() as client,
        Microphone(client) as microphone,
    ):
        tester = TwoHosts(client, [robot, pc], microphone.play, wire.on_second_host)
        tester.wire = wire
        yield tester


@contextlib.contextmanager
def _clocks_ahead() -> Iterator[tuple[str, ...]]:
    """Runs a command with its wall clock and its monotonic clock an hour ahead."""
    source = Path(__file__).parents[1] / "data" / "clock_ahead.c"
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "clock_ahead.so")
        subprocess.run(
            ["cc", "-shared", "-fPIC", f"-DAHEAD={HOUR}", "-o", library, source], check=True
        )
        yield "unshare", "--time", f"--monotonic={HOUR}", "env", f"LD_PRELOAD={library}"


def _talk(conditions: Conditions, turns: int, hosts: TwoHosts, verdict: Verdict) -> None:
    hosts.wire.conditions, waits = conditions, []
    for _ in range(turns):
        began = time.monotonic()
        waits.append(hosts.answer() - began)
    hosts.lead_into("speaking")
    verdict.require(hosts.outcome() == "finished his reply", "a long reply was not finished")
    hosts.wait_until_idle()
    hosts.wire.conditions = Conditions()
    skew = hosts.records[-1].header.stamp.sec - hosts.playback[-1].header.stamp.sec
    verdict.require(abs(skew - HOUR) < 100, f"the clocks were {skew} s apart, and not an hour")
    verdict.require(hosts.records[-1].timings.total < HOUR / 2, "a timing mixes the two clocks")
    verdict.answered_after = max(waits)
    verdict.notes.append(f"the slowest of {turns} turns; median {statistics.median(waits):.2f} s")


def _cut(seconds: float, phase: str, hosts: TwoHosts, verdict: Verdict) -> None:
    hosts.wire.conditions = LOSSY
    hosts.lead_into(phase)
    hosts.wire.conditions, mended = CUT, time.monotonic() + seconds
    if phase == "idle":
        _check_alone(hosts, verdict)
    time.sleep(max(0.0, mended - time.monotonic()))
    hosts.wire.conditions, mended = LOSSY, time.monotonic()
    if phase != "idle":
        verdict.notes.append(hosts.outcome())
    _check_return(hosts, verdict, mended)
    hosts.wire.conditions = Conditions()


def _cut_in_mid_speech(hosts: TwoHosts, verdict: Verdict) -> None:
    """Until both sides have given that speech up, however long that takes."""
    hosts.wire.conditions = LOSSY
    hosts.lead_into("hearing")
    hosts.wire.conditions = CUT
    verdict.notes.append(said := hosts.outcome())
    verdict.require(said == "said cannot_reach", "he did not say that he cannot reach the PC")
    hosts.wait(lambda: "no word from audio_io" in hosts.printed(), "the PC to miss the robot")
    hosts.wire.conditions = LOSSY
    _check_return(hosts, verdict, time.monotonic())
    hosts.wire.conditions = Conditions()


def _cut_for_a_minute(hosts: TwoHosts, verdict: Verdict) -> None:
    verdict.allowed = 5.0
    _cut(60, "idle", hosts, verdict)


def _lose_address(hosts: TwoHosts, verdict: Verdict) -> None:
    """What Wi-Fi does when it drops."""
    ip(f"address delete {ROBOT}/24 dev {DEVICE}")
    _check_alone(hosts, verdict)
    ip(f"address add {ROBOT}/24 dev {DEVICE}")
    _check_return(hosts, verdict, time.monotonic())


def _check_alone(hosts: TwoHosts, verdict: Verdict) -> None:
    hosts.wait(lambda: _is_cut_off(hosts), "the lost link to be reported")
    hosts.speak()
    verdict.notes.append(said := hosts.outcome())
    verdict.require(said == "said cannot_reach", "he did not say that he cannot reach the PC")
    hosts.wait(lambda: not hosts.playback[-1].speaking, "the end of that")
    hosts.movement.poses()
    hosts.turn_head()
    time.sleep(4)  # one breath
    poses = hosts.movement.poses()
    verdict.require(abs(poses[-1].yaw - hosts.azimuth) < math.radians(10), "he did not turn")
    verdict.require(np.ptp([pose.z for pose in poses]) > 0.001, "he did not breathe")


def _check_return(hosts: TwoHosts, verdict: Verdict, mended: float) -> None:
    """The person speaks at the chord that says that the PC is back."""
    hosts.wait(lambda: not _is_cut_off(hosts), "him to find the PC")
    verdict.answered_after = hosts.answer() - mended


def _is_cut_off(hosts: TwoHosts) -> bool:
    return "cannot reach" in hosts.client.health["audio_io"].message


def _kill(part: str, hosts: TwoHosts, verdict: Verdict) -> None:
    hosts.lead_into("speaking")
    ready = nodes.kill(hosts, part)
    verdict.notes.append(hosts.outcome())
    _check_return(hosts, verdict, ready)


def _traffic(hosts: TwoHosts, verdict: Verdict) -> None:
    """The figures include what the tester subscribes to."""

    def hum() -> None:
        message = sound.MIC_AUDIO.type()
        message.audio.data = array.array("B", MARK)
        hosts.client.publish(sound.MIC_AUDIO, message)
        time.sleep(0.05)

    wire, began = hosts.wire, time.monotonic()
    before = wire.from_robot, wire.from_pc
    for _ in range(60):
        hum()
    seconds = time.monotonic() - began
    up, down = (wire.from_robot - before[0]) / seconds, (wire.from_pc - before[1]) / seconds
    verdict.notes.append(f"idle: {up / 1e3:.0f} kB/s from the robot, {down / 1e3:.0f} from the PC")
    verdict.require(not wire.marked, "the open microphone crossed the link")
    with subprocess.Popen([*wire.on_second_host, sys.executable, "-c", _SUBSCRIBE]) as subscriber:
        while subscriber.poll() is None:
            hum()
    verdict.require(wire.marked, "the microphone did not reach a subscriber on the PC")
    for where, own in (((), ROBOT), (wire.on_second_host, PC)):
        listed = subprocess.check_output([*where, "ss", "-Hltun"], text=True).splitlines()
        bound = {line.split()[4].rpartition(":")[0] for line in listed}
        verdict.require(bound == {LOOPBACK, own}, f"{own} listens on {', '.join(bound)}")
    verdict.require(not wire.multicast, "multicast was sent")


def _face(hosts: TwoHosts, verdict: Verdict) -> None:
    """From the head's camera, and from a console whose clock is a little behind the robot's."""
    jpeg = array.array("B", pictures.encode(portrait()))
    gazes: list[Any] = []
    hosts.client.node.subscribe(body.GAZE, gazes.append)
    for frame, behind in ((body.CAMERA_FRAME, 0), (sight.FIXED_CAMERA_FRAME, 10)):
        gazes.clear()
        for _ in range(round(PATIENCE / 0.2)):
            picture = camera.IMAGE.type(header=hosts.client.node.header(frame), data=jpeg)
            picture.header.stamp.sec -= behind
            hosts.client.publish(camera.IMAGE, picture)
            time.sleep(0.2)
            if len(gazes) >= 5:
                break
        verdict.require(any(not gaze.age.sec for gaze in gazes[2:]), f"no fresh face in {frame}")


def _commands(hosts: TwoHosts, verdict: Verdict) -> None:
    for host, where in (("robot", ()), ("PC", hosts.wire.on_second_host)):
        command = [*where, sys.executable, "-m", "rocky_cli", "ask", "Hello."]
        asked = subprocess.run(command, capture_output=True, text=True)
        verdict.require(asked.stdout and not asked.returncode, f"ask on the {host}: {asked.stderr}")


GROUP = Group(
    two_hosts,
    {
        "link traffic": _traffic,
        "link commands": _commands,
        "link face": _face,
        "link perfect": partial(_talk, Conditions(), _TURNS),
        "link 5% loss and 30 ms, once": partial(_talk, LOSSY, 1),
        "link 5% loss and 30 ms, often": partial(_talk, LOSSY, _TURNS),
        "link 15% loss": partial(_talk, Conditions(loss=0.15, delay=0.03), _TURNS),
        "link 300 ms": partial(_talk, Conditions(delay=0.3), _TURNS),
        "link 2 Mbit/s": partial(_talk, Conditions(rate=2e6), _TURNS),
        **{
            f"link cut {seconds:g} s while {phase}": partial(_cut, seconds, phase)
            for seconds in (2, 5.5, 12)
            for phase in PHASES[1:]
        },
        "link cut in mid-speech": _cut_in_mid_speech,
        "link cut 60 s": _cut_for_a_minute,
        "link address lost": _lose_address,
        "link with audio_io killed": partial(_kill, "audio_io"),
        "link with conversation killed": partial(_kill, "conversation"),
    },
)
