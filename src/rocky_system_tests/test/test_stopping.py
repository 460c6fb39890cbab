"""Stop words, Ctrl-C, the emergency stop and the body's lifecycle, in the whole graph."""

import json
import math
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from sensor_msgs.msg import JointState

from rocky_audio import pcm
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_client.microphone import Microphone
from rocky_common.errors import ErrorCode
from rocky_common.names import Service, body, memory, turn
from rocky_interfaces.msg import BodyState
from rocky_motion.kinematics.pose import REST
from rocky_motion.messages import read_pose
from rocky_policy.policies.driving import driving
from rocky_policy.policies.first_light import FirstLight
from rocky_policy.policies.observations import Observer
from rocky_system_tests.drills.nodes import process_of

SPEECH = Path(__file__).with_name("data") / "no.wav"  # the scripted listener supplies the words
SWAY = [n for tick in range(3000) for n in REST._replace(yaw=0.5 * math.sin(tick / 25))]
CHANGE_STATE = Service("body/change_state", ChangeState)
GET_STATE = Service("body/get_state", GetState)


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    script = {"listener": {"ros__parameters": {"script": "Rocky, stop moving."}}}
    (parameters := home / "parameters.yaml").write_text(json.dumps(script))
    with running_graph(home, models="scripted", params_file=str(parameters)) as running:
        with Client() as client:
            client.call(memory.SAVE_MOVE, name="sway", poses=SWAY)
            lists = client.collect(body.EMOTE_NAMES)
            client.wait(lambda: lists and "sway" in lists[-1].names, "the move")
        yield running


@pytest.fixture
def client(graph):
    with Client() as connected:
        connected.wait_until_ready(["body", "motion", "conversation"])
        yield connected


def wait_until(client, *, still):
    """Half a second of exactly one pose, or of swinging; breathing is neither."""
    states = client.collect(body.BODY_STATE)

    def is_so():
        poses = [read_pose(each) for each in states[-25:]]
        swing = len(poses) == 25 and abs(poses[0].yaw - poses[-1].yaw) > 0.05
        return len(poses) == 25 and len(set(poses)) == 1 if still else swing

    client.wait(is_so, "stillness" if still else "movement")
    return states[-1]


def type_stop(client):
    return client.send(turn.CONVERSE, text="Stop!").result()


def say_stop(client):
    records = client.collect(turn.TURN_RECORD)
    with Microphone(client) as microphone:
        microphone.play(pcm.read_file(SPEECH))
        client.wait(lambda: any("stop" in each.heard for each in records), "the turn")


def restart(client, graph, *nodes):
    for process in [process_of(SimpleNamespace(graphs=[graph]), node) for node in nodes]:
        os.kill(process, signal.SIGKILL)
    for node in nodes:
        client.wait(lambda n=node: any(f"[{n}] ended" in line for line in graph.log), "its end")
        client.health.pop(node)
    graph.log.clear()


def change(client, transition):
    return client.call(CHANGE_STATE, transition=Transition(id=transition)).success


@pytest.mark.parametrize("stop", [type_stop, say_stop])
def test_stop_ends_a_long_move_and_speech_and_he_works_again_afterwards(client, stop):
    move = client.send(body.EMOTE, name="sway")
    speech = client.send(turn.SAY, text="This goes on and on. " * 50)
    wait_until(client, still=False)
    stop(client)
    assert move.result(10).error_code == ErrorCode.STOPPED
    assert speech.result(10).error
    assert not wait_until(client, still=True).stopped
    assert client.send(body.EMOTE, name="yes").result().error == ""


def test_a_stopped_policy_does_not_resume_but_a_new_one_drives(client):
    commands = client.collect(body.JOINT_COMMANDS)
    with driving(client, FirstLight.for_the_robot(client), until_halted=False) as driven_for:
        client.wait(lambda: commands and commands[-1].chunk, "the policy to drive")
        type_stop(client)
        wait_until(client, still=True)
        commands.clear()
        until = driven_for() + 6
        client.wait(lambda: driven_for() > until, "more chunks")
        assert not any(each.chunk for each in commands)
        assert "told to stop" in client.health["motion"].message
    with driving(client, FirstLight.for_the_robot(client)):
        client.wait(lambda: commands[-1].chunk, "the new policy to drive")
    client.wait(lambda: not commands[-1].chunk, "its last chunk to run out")


def test_stop_ends_a_lesson_with_the_motors_on(client):
    states = client.collect(body.BODY_STATE)
    lesson = client.send(body.RECORD_MOVE)
    client.wait(lambda: states and states[-1].mode == BodyState.GUIDED, "him to let go")
    type_stop(client)
    assert lesson.result(20).error_code == ErrorCode.STOPPED
    assert wait_until(client, still=True).mode == BodyState.FOLLOWING


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_move_ends_with_the_command_that_plays_it(client, number):
    client.send(body.EMOTE, name="yes").result()
    states = client.collect(body.BODY_STATE)
    with subprocess.Popen([sys.executable, "-m", "rocky_cli", "move", "play", "sway"]) as command:
        client.wait(lambda: states and read_pose(states[-1]).yaw > 0.48, "the move", 60)
        command.send_signal(number)
    assert command.returncode == 130
    states.clear()
    client.wait(
        lambda: sum(abs(read_pose(s).yaw) < 0.01 for s in states[-40:]) == 40, "its end", 20
    )


def test_a_name_in_use_is_refused_before_the_lesson(client, rocky):
    done = rocky("move", "teach", "Sway")
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "rocky: he already has a move named sway: add --replace, or choose another name"
    ]


def test_another_robots_joints_are_ignored(client):
    seen, states = [], client.collect(body.JOINT_STATES)
    foreign = [
        JointState(name=["wheel"], position=[9.0]),
        JointState(name=["wheel"], velocity=[1.0]),
    ]
    with Observer(client, seen.append, pictures=False):
        for message in foreign:
            client.publish(body.JOINT_STATES, message)
        client.wait(lambda: sum("wheel" in each.name for each in states) == 2, "the other robot")
        seen.clear()
        client.wait(lambda: len(seen) > 5, "his own joints")


def test_the_emergency_stop_outlasts_a_restart_of_both_motion_and_body(client, graph):
    client.call(body.STOP, data=True)
    restart(client, graph, "motion", "body")
    client.wait_until_ready(["motion", "body"])
    with Client() as again:
        assert wait_until(again, still=True).stopped
        assert not change(again, Transition.TRANSITION_DEACTIVATE)  # he would have to move
        again.call(body.STOP, data=False)
        assert again.send(body.EMOTE, name="yes").result().error == ""


def test_a_deactivated_body_stays_so_through_a_restart_until_it_is_activated(client, graph):
    assert not change(client, Transition.TRANSITION_CONFIGURE)  # it is active already
    assert client.call(GET_STATE).current_state.label == "active"
    assert change(client, Transition.TRANSITION_DEACTIVATE)
    client.wait(lambda: client.health["body"].values["mode"] == "inactive", "it to let go")
    restart(client, graph, "body")
    with Client() as again:
        again.wait(
            lambda: "body" in again.health and "inactive" in again.health["body"].message, "it"
        )
        assert again.call(GET_STATE).current_state.label == "inactive"
        assert change(again, Transition.TRANSITION_ACTIVATE)
        again.wait(lambda: again.health["body"].values["mode"] == "following", "it to follow")
