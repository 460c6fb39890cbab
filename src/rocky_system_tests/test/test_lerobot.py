"""From a hand on the simulated body to a trained ACT that drives it, on the real LeRobot."""

import array
import re
import subprocess
from math import degrees

import cv2
import numpy as np
import pytest

from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.names import body, camera
from rocky_policy.datasets import environment, episodes
from rocky_policy.policies.observations import Observer
from rocky_policy.tracking import replay_error

pytestmark = [pytest.mark.heavy, pytest.mark.timeout(1800)]

LOAD = """
import sys
from lerobot.datasets.lerobot_dataset import LeRobotDataset
dataset = LeRobotDataset("any/name", root=sys.argv[1])
print(dataset.num_episodes, dataset[0]["task"], *dataset.features["action"]["names"])
"""


@pytest.fixture
def move(rocky):
    def run(*arguments):
        done = rocky("move", *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_a_policy_trained_on_recorded_episodes_beats_holding_still_and_waves(move, tmp_path):
    recorded, dataset, checkpoint = (tmp_path / name for name in ("episodes", "dataset", "act"))
    with running_graph(models="scripted"), Client() as client:
        move("record", recorded, "--task=wave", "--episodes=6")
        move("export", recorded, dataset)
        command = [*environment.python(), "-c", LOAD, dataset]
        loaded = subprocess.check_output(command, env=environment.variables(), text=True)
        assert loaded.startswith("6 wave yaw_body stewart_1")

        move("train", dataset, checkpoint)
        held_out = episodes.files_in(recorded)[-1]
        print(score := move("score", checkpoint, held_out))
        policy, still = map(float, re.findall(r"([\d.]+)°", score))
        assert policy < still / 2

        seen = []
        with Observer(client, seen.append, pictures=False):
            move("run", checkpoint, "--seconds=12", "--task=wave")
    shown = episodes.load(held_out)
    driven = replay_error(shown, episodes.Episode.of(seen, "wave"))
    resting = np.sqrt(np.mean((shown.joints - shown.joints[0]) ** 2, axis=0)).max()
    print(f"driven, the worst motor is {degrees(driven):.2f}° off; at rest {degrees(resting):.2f}°")
    assert driven < resting / 2


def test_pictures_go_all_the_way_from_the_camera_to_the_policy(move, tmp_path):
    def show():
        noise = np.random.default_rng().integers(0, 255, (90, 160, 3), np.uint8)
        jpeg = array.array("B", cv2.imencode(".jpg", noise)[1].tobytes())
        pictures.publish(camera.IMAGE.type(format="jpeg", data=jpeg))  # with no useful stamp

    recorded, dataset, checkpoint = (tmp_path / name for name in ("episodes", "dataset", "act"))
    with running_graph(models="scripted"), Client() as client:
        pictures = client.node.publisher(camera.IMAGE)
        client.node.create_timer(0.2, show)
        move("teach", "wave", "--keep", recorded)
        assert len(episodes.load(*recorded.iterdir()).pictures) > 3
        assert "with pictures" in move("export", recorded, dataset, "--width=64")
        move("train", dataset, checkpoint, "--steps=3", "--hold-out=0")
        config = checkpoint / "checkpoints/last/pretrained_model/config.json"
        assert "observation.images.head" in config.read_text()
        commands = client.collect(body.JOINT_COMMANDS)
        move("run", checkpoint, "--seconds=5")
        assert any(each.chunk for each in commands)
