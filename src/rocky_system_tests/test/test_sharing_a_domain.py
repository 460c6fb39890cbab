"""Two Rockys and another robot on one ROS domain, under each starter."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import threading

import psutil
import pytest
from sensor_msgs.msg import JointState
from std_msgs.msg import String

from rocky_bringup.running_graph import READY, isolated
from rocky_client.client import Client
from rocky_common.names import DIAGNOSTICS, body, memory, turn
from rocky_interfaces.action import PlayEmote

STARTERS = {
    "rocky": (sys.executable, "-m", "rocky_cli", "sim"),
    "ros2": ("ros2", "launch", "rocky_bringup", "sim.launch.py"),
}
NAMES = ("left", "right")


def start(starter, home, *arguments):
    return subprocess.Popen(
        [*starter, "models:=scripted", "console_port:=0", *arguments],
        env=os.environ | {"ROCKY_HOME": str(home), "PYTHONUNBUFFERED": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def stop(process):
    children = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == 0
    assert psutil.wait_procs(children, timeout=10)[1] == []


@pytest.fixture(scope="module", params=STARTERS)
def starter(request):
    if not shutil.which(STARTERS[request.param][0]):
        pytest.skip("needs a sourced ROS 2")
    return STARTERS[request.param]


@pytest.fixture(scope="module")
def homes(starter):
    """The folder that holds the home of each running Rocky."""
    with isolated() as folder, contextlib.ExitStack() as stack:
        running = [start(starter, folder / name, f"namespace:={name}") for name in NAMES]
        for each in running:
            stack.callback(stop, each)
        for each in running:
            assert any(READY in line for line in each.stdout)
            threading.Thread(target=each.stdout.read, daemon=True).start()
        yield folder


def test_neither_has_a_name_or_a_frame_outside_his_namespace(homes):
    with Client("/") as other_robot, Client("/left") as left:
        other_robot.node.publisher(body.ROBOT_DESCRIPTION).publish(String(data="<robot/>"))
        wheels = other_robot.node.publisher(body.JOINT_STATES)
        states, moving, fixed = map(left.collect, (body.JOINT_STATES, body.TF, body.TF_STATIC))
        left.wait(lambda: wheels.publish(JointState(name=["wheel"])) or states[5:], "joint states")
        left.wait(lambda: moving and fixed, "TF")
        assert wheels.get_subscription_count() == 0
        assert all("yaw_body" in each.name for each in states)
        frames = [*moving[0].transforms, *fixed[0].transforms]
        ids = {name for each in frames for name in (each.header.frame_id, each.child_frame_id)}
        assert "left/base_link" in ids
        assert all(each.startswith("left/") for each in ids)

        seen = other_robot.node
        bodies = {("body", "/left"), ("body", "/right")}
        other_robot.wait(lambda: bodies <= set(seen.get_node_names_and_namespaces()), "both bodies")
        nodes = [each for each in seen.get_node_names_and_namespaces() if each[1] != "/"]
        for name, namespace in nodes:
            used = [
                *seen.get_publisher_names_and_types_by_node(name, namespace),
                *seen.get_subscriber_names_and_types_by_node(name, namespace),
                *seen.get_service_names_and_types_by_node(name, namespace),
                *seen.get_client_names_and_types_by_node(name, namespace),
            ]
            outside = {each for each, _ in used if not each.startswith(f"{namespace}/")}
            assert outside <= {"/rosout", "/parameter_events"}, name


def test_what_one_is_told_does_not_reach_the_other(homes):
    with Client("/left") as left, Client("/right") as right:
        for client, text in ((left, "My cat is Miso."), (right, "My dog is Pip.")):
            fact = client.call(memory.ADD_FACT, text=text).fact
        assert right.call(memory.FORGET_FACT, id=fact.id).error == ""
        assert [each.text for each in left.call(memory.LIST_FACTS).facts] == ["My cat is Miso."]
        left.call(body.STOP, data=True)
        assert right.send(body.EMOTE, name="yes").result().error_code == PlayEmote.Result.NONE
        assert left.send(body.EMOTE, name="yes").result().error_code != PlayEmote.Result.NONE
        left.call(body.STOP, data=False)


def test_a_command_reaches_the_rocky_of_its_home_or_of_the_namespace_given(homes, rocky):
    with Client("/left") as left, Client("/right") as right:
        heard = [each.collect(turn.TURN_RECORD) for each in (left, right)]
        by_home = rocky("ask", "One.", env=os.environ | {"ROCKY_HOME": str(homes / "left")})
        by_name = rocky("ask", "Two.", env=os.environ | {"ROCKY_NAMESPACE": "right"})
        assert (by_home.stderr, by_name.stderr) == ("", "")
        left.wait(lambda: all(heard), "both turns")
    assert [[each.heard for each in records] for records in heard] == [["One."], ["Two."]]


@pytest.mark.parametrize(
    ("home", "namespace", "advice"),
    [("third", "left", "namespace:=NAME"), ("left", "third", "another ROCKY_HOME")],
)
def test_a_second_rocky_with_the_same_names_or_home_is_refused(
    homes, starter, home, namespace, advice
):
    second = start(starter, homes / home, f"namespace:={namespace}")
    last_line = second.communicate(timeout=60)[0].splitlines()[-1]
    assert second.returncode == 1
    assert "another Rocky is running" in last_line
    assert advice in last_line


def test_a_node_that_dies_comes_back_in_its_namespace(homes):
    [camera] = [
        each
        for each in psutil.Process().children(recursive=True)
        if "__ns:=/left" in each.cmdline() and each.name() == "camera"
    ]
    with Client("/left") as left:

        def lives():
            reporters = left.node.get_publishers_info_by_topic(DIAGNOSTICS.name)
            return {bytes(each.endpoint_gid) for each in reporters if each.node_name == "camera"}

        before = left.wait(lives, "the camera")
        camera.kill()
        left.wait(lambda: lives() - before, "the camera to come back", 60)
