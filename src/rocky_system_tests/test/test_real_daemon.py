"""The whole graph on the vendor's SDK and daemon, through a conversation and its mishaps."""

import contextlib
import math
import os
import signal
from types import SimpleNamespace

import httpx
import numpy as np
import pytest
from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Vector3
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState

from rocky_bringup.running_graph import running_graph
from rocky_bringup.simulators import vendor_daemon
from rocky_cli.doctor import movement, system
from rocky_client.client import Client
from rocky_common import network
from rocky_common.daemon_address import DaemonAddress
from rocky_common.findings import Verdict
from rocky_common.names import Service, body, turn
from rocky_interfaces.msg import BodyState, Gaze
from rocky_motion.kinematics.pose import ASLEEP
from rocky_motion.messages import read_pose
from rocky_policy.tracking import tracking
from rocky_system_tests.drills.nodes import process_of
from rocky_testing.simulators import needs_sdk, running

pytestmark = needs_sdk


class Robot:
    def __init__(self, stack):
        self.address = DaemonAddress(network.LOOPBACK, network.free_port())
        self._stack = stack
        self.start_daemon()
        started = running_graph(
            None, models="scripted", body="reachy", robot_host=str(self.address)
        )
        self.graph = stack.enter_context(started)

    def start_daemon(self):
        program = vendor_daemon.program(self.address.port, physics=False)
        self.daemon = self._stack.enter_context(running(program))

    def ask(self, method, path, **options):
        answer = httpx.request(method, f"{self.address.url}/api/{path}", trust_env=False, **options)
        return answer.raise_for_status().json()


@pytest.fixture(scope="module")
def robot():
    with contextlib.ExitStack() as stack:
        yield Robot(stack)


@pytest.fixture
def client(robot):
    with Client() as connected:
        connected.wait_until_ready(["body", "motion", "conversation"])
        yield connected


def look_left(client, states):
    aside = Gaze(source=Gaze.REQUEST, direction=Vector3(x=0.5, y=0.866), hold=Duration(sec=60))

    def arrived():
        client.publish(body.GAZE, aside)
        return states and abs(math.degrees(read_pose(states[-1]).yaw) - 60) < 2

    client.wait(arrived, "him to look left", 90)


def assert_no_jump(states):
    """By the clock, and with room for two of the daemon's ticks in one of ours."""
    stamps = np.array([each.header.stamp.sec + each.header.stamp.nanosec / 1e9 for each in states])
    steps = np.abs(np.diff([read_pose(each) for each in states], axis=0))
    speeds = steps / (np.diff(stamps) + 0.2)[:, None]
    assert speeds[:, :3].max() < 0.06
    assert np.degrees(speeds[:, 3:7].max()) < 70
    assert np.degrees(speeds[:, 7:].max()) < 150


def test_the_daemon_follows_a_conversations_motion(robot, client):
    commands, joints = client.collect(body.JOINT_COMMANDS), client.collect(body.JOINT_STATES)
    client.wait(lambda: commands and joints, "commands and joint states")
    assert client.send(turn.CONVERSE, text="good good good").result().reply
    for name, found in tracking(commands[:], joints[:]).items():
        assert math.degrees(found.error) < 3, name
        assert name == "yaw_body" or math.degrees(found.measured) > 3, name
    assert system.daemon(robot.address).verdict is Verdict.OK


def test_the_doctor_finds_every_motor_moving(client):
    findings = list(movement.motors(client))
    assert [each.verdict for each in findings] == [Verdict.OK] * 9, findings


@pytest.mark.heavy
def test_a_lesson_lets_the_daemons_motors_go_and_takes_them_back(robot, client):
    states = client.collect(body.BODY_STATE)
    client.wait(lambda: states and states[-1].mode == BodyState.FOLLOWING, "the body")
    lesson = client.send(body.RECORD_MOVE, max_seconds=1.0)
    client.wait(lambda: states[-1].mode == BodyState.GUIDED, "him to let go", 60)
    assert robot.ask("GET", "motors/status") == {"mode": "gravity_compensation"}
    assert read_pose(states[-1]).is_lowered
    assert "nothing moved" in lesson.result().error  # no hand reaches into a daemon
    assert robot.ask("GET", "motors/status") == {"mode": "enabled"}
    client.wait(lambda: read_pose(states[-1]).z > -0.005, "him to rise")
    assert_no_jump(states[:])


def test_he_recovers_without_a_jump_when_the_daemon_is_killed_and_restarted(robot, client):
    states = client.collect(body.BODY_STATE)
    look_left(client, states)
    robot.daemon.kill()
    client.wait(lambda: client.health["body"].values["mode"] == "disconnected", "the report")
    states.clear()
    robot.start_daemon()
    look_left(client, states)
    assert read_pose(states[0]).z < -0.03  # a fresh daemon is asleep
    assert_no_jump(states[:])


def test_a_frozen_daemon_is_noticed_although_the_sdk_repeats_its_last_state(robot, client):
    robot.daemon.send_signal(signal.SIGSTOP)
    try:
        client.wait(lambda: client.health["body"].values["mode"] == "disconnected", "the report")
    finally:
        robot.daemon.send_signal(signal.SIGCONT)
    client.wait(lambda: client.health["body"].values["mode"] == "following", "the recovery", 60)


def test_torque_off_is_reported_and_left_to_the_owner(robot, client):
    states = client.collect(body.BODY_STATE)
    robot.ask("POST", "motors/set_mode/disabled")
    client.wait(lambda: "motors are off" in client.health["body"].message, "the report")
    client.wait(lambda: sum(each.mode == BodyState.LIMP for each in states) > 50, "a second")
    assert robot.ask("GET", "motors/status") == {"mode": "disabled"}
    robot.ask("POST", "motors/set_mode/enabled")
    client.wait(lambda: states[-1].mode == BodyState.FOLLOWING, "him to carry on")


def test_neither_a_reconnect_nor_a_restart_switches_on_motors_that_the_owner_switched_off(
    robot, client
):
    def wait_for(mode):
        client.wait(
            lambda: "body" in client.health and client.health["body"].values.get("mode") == mode,
            mode,
            60,
        )

    robot.ask("POST", "motors/set_mode/disabled")
    wait_for("limp")
    robot.daemon.send_signal(signal.SIGSTOP)
    try:
        wait_for("disconnected")
    finally:
        robot.daemon.send_signal(signal.SIGCONT)
    wait_for("limp")
    os.kill(process_of(SimpleNamespace(graphs=[robot.graph]), "body"), signal.SIGKILL)
    client.wait(lambda: "[body] ended" in "".join(robot.graph.log), "its end")
    client.health.pop("body")
    wait_for("limp")
    assert robot.ask("GET", "motors/status") == {"mode": "disabled"}
    robot.ask("POST", "motors/set_mode/enabled")
    wait_for("following")


def test_torque_follows_the_lifecycle(robot, client):
    change_state, states = (
        Service("body/change_state", ChangeState),
        client.collect(body.BODY_STATE),
    )
    client.call(change_state, transition=Transition(label="deactivate"))
    client.wait(lambda: client.health["body"].values["mode"] == "inactive", "him to lie down")
    assert robot.ask("GET", "motors/status") == {"mode": "disabled"}
    assert read_pose(states[-1]) == pytest.approx(tuple(ASLEEP), abs=0.005)
    client.call(change_state, transition=Transition(label="activate"))
    client.wait(lambda: read_pose(states[-1]).z > -0.005, "him to rise")
    assert robot.ask("GET", "motors/status") == {"mode": "enabled"}
    assert_no_jump(states[:])


def test_he_comes_back_without_a_jump_from_another_clients_move(robot, client):
    states = client.collect(body.BODY_STATE)
    look_left(client, states)
    states.clear()
    robot.ask("POST", "move/goto", json={"head_pose": {}, "body_yaw": 0.0, "duration": 2.5})
    client.wait(lambda: states and abs(read_pose(states[-1]).yaw) < 0.1, "the other move")
    look_left(client, states)
    assert_no_jump(states[:])


def test_he_is_put_to_sleep_on_exit(robot):
    robot.graph.process.terminate()
    robot.graph.process.wait()
    head = robot.ask("GET", "state/present_head_pose")
    assert (head["z"], head["pitch"]) == pytest.approx((ASLEEP.z, ASLEEP.pitch), abs=0.005)
    antennas = robot.ask("GET", "state/present_antenna_joint_positions")
    assert antennas == pytest.approx([-3.05, 3.05], abs=0.02)
    assert robot.ask("GET", "motors/status") == {"mode": "disabled"}
