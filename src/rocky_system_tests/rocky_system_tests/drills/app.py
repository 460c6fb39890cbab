"""The graph on the PC, and the robot app on a second host, judged by the sound in the room."""

from __future__ import annotations

import contextlib
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import httpx
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter

from rocky_audio import pcm
from rocky_bringup.running_graph import isolated, running_graph, started
from rocky_client.client import Client
from rocky_common import extras
from rocky_common.names import Service, body, camera, link
from rocky_interfaces.msg import LinkState
from rocky_link import PORT
from rocky_motion.kinematics.pose import ASLEEP
from rocky_system_tests.drills.app_host import APP, AppHost, app_folder, app_host
from rocky_system_tests.drills.drill import Group, Verdict
from rocky_system_tests.drills.network_link import CUT, ROBOT, Conditions
from rocky_system_tests.drills.robot_room import Room, robot_room
from rocky_system_tests.drills.tester import Tester, scripted

WIFI = Conditions(loss=0.02, delay=0.03)
_TURNS = 7
# Without chords, every sound in the room is his voice.
_PARAMETERS: dict[str, dict[str, Any]] = {
    "audio_io": {"chord_volume": 0.0, "barge_in": "always"},
    "camera": {"enabled": False},
}
_LONG = {"say": "Red rock rock rock rock rock rock rock rock rock rock rock. " * 4}


class RoomTester(Tester):
    room: Room


class AppTester(RoomTester):
    robot: AppHost


def pair(robot: AppHost) -> None:
    """As an owner does, but the code is read from the robot's disk."""
    command = [sys.executable, "-m", "rocky_cli", "pair", ROBOT]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stderr=pipe, text=True) as pairing:
        assert pairing.stderr is not None
        pairing.stderr.readline()
        pairing.communicate(robot.code)


@contextlib.contextmanager
def _through_app() -> Iterator[AppTester]:
    extras.install("reachy")
    with scripted(**_PARAMETERS) as arguments, robot_room() as room, app_host() as robot:
        devices = dict.fromkeys(("body", "audio", "camera"), "reachy")
        robot.wire.conditions = WIFI
        with isolated() as home:
            pair(robot)
            with started(home, arguments | devices) as graph, Client() as client:
                tester = AppTester(client, [graph], room.play)
                tester.room, tester.robot = room, robot
                tester.movement.measured_evenly = False
                _wait_for_quiet(tester)
                yield tester


@contextlib.contextmanager
def _plugged_in() -> Iterator[RoomTester]:
    extras.install("reachy")
    with (
        scripted(**_PARAMETERS) as arguments,
        robot_room() as room,
        running_graph(None, audio="reachy", **arguments) as graph,
        Client() as client,
    ):
        tester = RoomTester(client, [graph], room.play)
        tester.room = room
        yield tester


def _wait_for_quiet(tester: RoomTester) -> None:
    def quiet() -> bool:
        tester.room.forget()
        time.sleep(1.0)
        return not len(tester.room.audible()[0])

    while not quiet():
        pass


def _figures(seconds: list[float]) -> str:
    median, slowest = 1000 * statistics.median(seconds), 1000 * max(seconds)
    return f"median {median:.0f} ms, slowest {slowest:.0f} ms, of {len(seconds)}"


def _reply(turns: int, tester: RoomTester, verdict: Verdict) -> None:
    waits = []
    for _ in range(turns):
        tester.room.forget()
        tester.answer()
        tester.wait_until_idle()
        tester.wait(lambda: len(tester.room.audible()[0]), "the answer to sound in the room")
        robot, person = tester.room.audible()
        waits.append(float(robot[0] - person[-1]))
    verdict.notes.append(f"from the person's last sound to his first: {_figures(waits)}")


def _interrupt(turns: int, tester: RoomTester, verdict: Verdict) -> None:
    waits = []
    for _ in range(turns):
        tester.script(_LONG)
        tester.room.forget()
        tester.speak()
        tester.wait(lambda: len(tester.room.audible()[0]), "him to speak")
        tester.room.forget()
        tester.answer()
        robot, person = tester.room.audible()
        over = robot[robot < person[-1]]
        verdict.require(over[-1] < person[-1] - 0.1, "he talked over the person")
        verdict.require(over[-1] > person[0] - 0.2, "he had stopped before he was interrupted")
        waits.append(float(over[-1] - person[0]))
        tester.wait_until_idle()
    verdict.notes.append(f"from the person's first sound to his last: {_figures(waits)}")


def _cut(seconds: float, tester: AppTester, verdict: Verdict) -> None:
    robot, verdict.allowed = tester.robot, 5.0
    line = pcm.read_file(Path(app_folder(), "rocky_app/clips/cannot_reach.wav"))
    tester.turn_head()
    tester.room.forget()
    robot.wire.conditions, mended = CUT, time.monotonic() + seconds
    while robot.ask("GET", "motors/status")["mode"] != "disabled" and time.monotonic() < mended:
        time.sleep(1.0)
    head = robot.ask("GET", "state/present_head_pose")
    verdict.require(abs(head["z"] - ASLEEP.z) < 0.005, "he did not lie down")
    verdict.require(robot.ask("GET", "motors/status")["mode"] == "disabled", "his motors are on")
    verdict.require(tester.room.has_heard(line[: pcm.RATE]), "he did not say that the PC is gone")
    verdict.require("does not answer" in tester.printed(), "the PC did not report it")
    time.sleep(max(0.0, mended - time.monotonic()))
    robot.wire.conditions, mended = WIFI, time.monotonic()
    states = tester.client.collect(body.BODY_STATE)
    tester.wait_until_well("audio_io")
    verdict.answered_after = tester.answer() - mended
    tester.wait(lambda: states and states[-1].head.position.z > -0.01, "him to rise")


def _look(tester: AppTester, verdict: Verdict) -> None:
    pictures = tester.client.collect(camera.IMAGE)
    tester.movement.poses()
    _set_camera(tester, enabled=True)
    tester.wait(lambda: pictures, "a picture")
    began = time.monotonic()
    tester.wait(lambda: any(pose.yaw > 0.3 for pose in tester.movement.poses()), "him to turn")
    tester.answer()
    verdict.notes.append(f"{len(pictures) / (time.monotonic() - began):.1f} pictures a second")
    _set_camera(tester, enabled=False)


def _set_camera(tester: Tester, *, enabled: bool) -> None:
    value = Parameter("enabled", value=enabled).to_parameter_msg()
    tester.client.call(Service("camera/set_parameters", SetParameters), parameters=[value])


def _cost(tester: AppTester, verdict: Verdict) -> None:
    app = tester.robot.process
    began, used = time.monotonic(), sum(app.cpu_times()[:2])
    for _ in range(3):
        tester.lead_into("speaking")
        tester.wait_until_idle()
    share = (sum(app.cpu_times()[:2]) - used) / (time.monotonic() - began)
    verdict.notes.append(f"{share:.1%} of a core in talk, and {app.memory_info().rss / 1e6:.0f} MB")


def _pair_again(tester: AppTester, verdict: Verdict) -> None:
    """Unpair on the robot's page, pair as the console does, and restart the app."""

    def wait_for(state: int) -> None:
        tester.wait(lambda: states and states[-1].state == state, f"link state {state}")

    states, robot = tester.client.collect(link.LINK_STATE), tester.robot
    with httpx.Client(base_url=f"http://{APP.host}:{PORT}", trust_env=False, timeout=30) as page:
        page.post("/say-code")
        shown = page.get("/").text + page.get("/state").text
        verdict.require("Unpair" in shown and robot.code.strip() not in shown, "the page is wrong")
        verdict.require(page.post("/unpair", json={"code": robot.code}).is_success, "still paired")
    wait_for(LinkState.UNPAIRED)
    errors = tester.client.call(link.PAIR).error
    errors += tester.client.call(link.PAIR, code=robot.code).error
    verdict.require(not errors, errors)
    wait_for(LinkState.CONNECTED)
    robot.ask("POST", "apps/stop-current-app")
    wait_for(LinkState.SEARCHING)
    robot.start_app()
    restarted = time.monotonic()
    tester.wait_until_well("audio_io")
    verdict.answered_after = tester.answer() - restarted
    tester.wait_until_well("body")


GROUPS = (
    Group(
        _through_app,
        {
            "app reply": partial(_reply, _TURNS),
            "app interrupted": partial(_interrupt, _TURNS),
            "app cost": _cost,
            "app camera": _look,
            "app cut 20 s": partial(_cut, 20),
            "app cut 60 s": partial(_cut, 60),
            "app paired again": _pair_again,
        },
    ),
    Group(
        _plugged_in,
        {
            "robot's card reply": partial(_reply, _TURNS),
            "robot's card interrupted": partial(_interrupt, _TURNS),
        },
    ),
)
