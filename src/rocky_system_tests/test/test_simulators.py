"""A turn on each physics simulator, which the launch starts."""

import math

import cv2
import numpy as np
import pytest

from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.names import body, camera, turn
from rocky_policy.tracking import tracking
from rocky_testing.simulators import needs_sdk

pytestmark = pytest.mark.heavy


def assert_the_head_follows_a_turn(client):
    commands, joints = client.collect(body.JOINT_COMMANDS), client.collect(body.JOINT_STATES)
    client.wait(lambda: commands and joints, "commands and joint states")
    assert client.send(turn.CONVERSE, text="good good good").result().reply
    for emote in ("curious", "yes"):
        client.send(body.EMOTE, name=emote).result()
    for name, found in tracking(commands[:], joints[:]).items():
        assert math.degrees(found.error) < 4, name
        assert found.measured >= 0.6 * found.commanded, name
        assert name == "yaw_body" or math.degrees(found.commanded) > 5, name


@pytest.mark.timeout(600)
@pytest.mark.parametrize("simulator", [pytest.param("mujoco", marks=needs_sdk), "gazebo"])
def test_first_light_and_a_lesson_by_hand(simulator, rocky):
    with running_graph(None, models="scripted", body=simulator):
        for command in (["first-light"], ["teach", "wave"], ["play", "wave"]):
            done = rocky("move", *command)
            print(done.stdout)
            assert done.returncode == 0, done.stderr


@needs_sdk
def test_a_turn_runs_on_mujoco():
    with running_graph(None, models="scripted", body="mujoco"), Client() as client:
        assert_the_head_follows_a_turn(client)


def test_a_turn_runs_on_gazebo_in_its_own_time_and_the_camera_sees_the_desk():
    with running_graph(None, models="scripted", body="gazebo"), Client() as client:
        assert_the_head_follows_a_turn(client)
        images, infos = client.collect(camera.IMAGE), client.collect(camera.CAMERA_INFO)
        clock, commands = client.collect(body.CLOCK), client.collect(body.JOINT_COMMANDS)
        client.wait(lambda: images and infos and clock and commands, "a picture", 120)
        for message in (images[-1], commands[-1]):
            assert abs(message.header.stamp.sec - clock[-1].clock.sec) < 60

        picture = cv2.imdecode(np.frombuffer(images[-1].data, np.uint8), cv2.IMREAD_COLOR)
        assert picture.shape == (infos[-1].height, infos[-1].width, 3)
        blue, green, red = picture.astype(int).transpose(2, 0, 1)
        mug = np.nonzero((red > 2 * green) & (red > 2 * blue))[1]
        assert len(mug) > 500
        assert mug.mean() < infos[-1].width / 2  # it stands to his left
