"""Policies on the kinematic body, and against the fake robot."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from rocky_common.errors import RockyError
from rocky_common.names import body
from rocky_motion.kinematics import description
from rocky_motion.kinematics.envelope import Envelope
from rocky_motion.kinematics.pose import REST
from rocky_policy.datasets import episodes
from rocky_policy.policies.driving import driving
from rocky_policy.policies.first_light import FirstLight
from rocky_testing.whole_graph import whole_graph

CHECKOUT = Path(__file__).parents[3]
EXAMPLE = CHECKOUT / "examples" / "nodding_policy.py"

whole_graph(globals(), models="scripted")


def test_first_light_asks_for_nothing_that_the_limiter_would_change():
    policy, envelope, pose = FirstLight(description.urdf()), Envelope(), REST
    assert policy.joints == list(description.MOTORS)
    for time in np.arange(0, 7, 0.05):
        pose = envelope.neck.pose(policy.at(time), pose)
        assert envelope.admit(pose) == pose


def test_first_light_moves_every_motor_with_no_seam_under_random_delay(client, rocky, tmp_path):
    done = rocky("move", "first-light", "--cycles=1", "--delay=200", "--keep", tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    passed = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("ok")]
    assert passed == [*description.MOTORS, "chunks", "recorder"]
    assert np.ptp(episodes.load(*tmp_path.iterdir()).joints, axis=0).min() > 0.2
    assert client.node.count_publishers(body.JOINT_COMMANDS.name) == 1


@pytest.mark.heavy
def test_the_example_drives_him_alone_and_he_is_his_own_again_afterwards(client):
    commands = client.collect(body.JOINT_COMMANDS)
    with subprocess.Popen([sys.executable, EXAMPLE]) as policy:
        try:
            client.wait(lambda: commands and commands[-1].head.orientation.y > 0.09, "a nod", 90)
            assert "a policy is driving" in client.send(body.EMOTE, name="yes").result().error
            second = driving(client, FirstLight(description.urdf()))
            with pytest.raises(RockyError, match="another policy"), second:
                pass
        finally:
            policy.terminate()
    client.wait(lambda: commands[-1].chunk == 0, "the chunks to run out")
    assert client.send(body.EMOTE, name="yes").result().error == ""


def test_a_chunk_on_the_wrong_clock_is_named_in_the_diagnostics(client):
    chunk = body.CHUNKS.type(header=client.node.header())
    chunk.header.stamp.sec += 3600

    def is_reported():
        client.publish(body.CHUNKS, chunk)
        return "from the robot's clock" in client.health["motion"].message

    client.wait(is_reported, "the report")


def test_the_fake_robot_passes_the_example_which_the_manual_quotes(rocky):
    done = rocky("move", "check", "--seconds=3", sys.executable, EXAMPLE)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count("ok ") == 5
