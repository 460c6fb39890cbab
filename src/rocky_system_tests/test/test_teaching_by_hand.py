"""A move is taught by voice with the scripted hand, kept through a restart, and played again."""

import json
from math import degrees
from pathlib import Path

import numpy as np
import pytest
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter

from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_client.spoken_turn import speak_file
from rocky_common.names import Service, body, turn
from rocky_common.stamps import read_seconds
from rocky_interfaces.msg import BodyState
from rocky_motion.messages import read_pose
from rocky_motion.teaching.lesson import BEATS, COUNT_IN
from rocky_policy.datasets.episodes import Episode
from rocky_policy.policies.observations import Observer
from rocky_policy.tracking import replay_error

pytestmark = [pytest.mark.heavy, pytest.mark.timeout(400)]  # two lessons, in real time

SPEECH = Path(__file__).with_name("data") / "no.wav"  # the scripted listener supplies the words


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """The home of a Rocky who was taught the wave and then stopped, and what the hand did."""
    home, seen = tmp_path_factory.mktemp("home"), []
    script = {"listener": {"ros__parameters": {"script": "Rocky, learn this move."}}}
    (parameters := home / "parameters.yaml").write_text(json.dumps(script))
    with running_graph(home, models="scripted", params_file=str(parameters)), Client() as client:
        records, cues = client.collect(turn.TURN_RECORD), client.collect(turn.CUES)
        states = client.collect(body.BODY_STATE)
        with Observer(client, seen.append, pictures=False):
            assert list(speak_file(client, SPEECH).tools) == ["learn_move"]
            client.wait(lambda: len(records) > 1, "the end of the lesson", 120)
        assert "What is it called" in records[-1].spoken
        assert [cue.name for cue in cues if cue.name in BEATS][-4:] == list(BEATS)
        assert "Wave." in client.send(turn.CONVERSE, text="Call it the wave.").result().reply
    limp = [read_seconds(each.header.stamp) for each in states if each.mode == BodyState.GUIDED]
    # The hand moves within these five seconds, and holds him still at either end of them.
    began = limp[0] + COUNT_IN + 0.8
    return home, Episode.of([each for each in seen if began < each.time < began + 4.6], "wave")


@pytest.fixture(scope="module")
def client(taught):
    with running_graph(taught[0], models="scripted"), Client() as connected:
        yield connected


def await_emotes(client, is_right):
    lists = client.collect(body.EMOTE_NAMES)
    client.wait(lambda: lists and is_right(lists[-1].names), "the emotes to change")


def test_it_survives_a_restart_and_replays_within_two_degrees(client, taught):
    await_emotes(client, lambda names: "wave" in names)
    shown, seen = taught[1], []
    with Observer(client, seen.append, pictures=False):
        assert client.send(body.EMOTE, name="wave").result().error == ""
    error = degrees(replay_error(shown, Episode.of(seen[:], "wave")))
    print(f"the worst motor replays {error:.2f}° RMS off")
    assert np.degrees(np.ptp(shown.joints, axis=0)).min() > 10
    assert error < 2


@pytest.mark.parametrize(("text", "tools"), [("Do the wave!", ["do_move"]), ("hello", [])])
def test_it_plays_when_asked_for_and_as_a_tag(client, model, text, tools):
    await_emotes(client, lambda names: "wave" in names)
    model.script({"say": "Good. [wave] Very good."})
    records, states = client.collect(turn.TURN_RECORD), client.collect(body.BODY_STATE)
    client.send(turn.CONVERSE, text=text).result()
    assert list(client.wait(lambda: records, "the record")[0].tools) == tools
    client.wait(lambda: max(abs(read_pose(each).body_yaw) for each in states[:]) > 0.1, "the wave")


def test_a_motionless_take_is_refused_and_nothing_is_stored(client, rocky):
    idle = Parameter("hand", value="none").to_parameter_msg()
    client.call(Service("/body/set_parameters", SetParameters), parameters=[idle])
    done = rocky("move", "teach", "bow")
    assert done.returncode == 1
    assert "nothing moved" in done.stderr.splitlines()[-1]
    assert rocky("move", "list").stdout.split()[2:] == ["wave"]


def test_an_sdk_file_becomes_an_emote_at_once_until_it_is_forgotten(client, rocky, tmp_path):
    turned = [[0.0, -1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]
    targets = [{"head": head, "antennas": [-0.3, 0.3]} for head in (np.eye(4).tolist(), turned)]
    content = {"description": "", "time": [0, 1], "set_target_data": targets}
    (tmp_path / "Look-left.json").write_text(json.dumps(content))
    assert "out of reach" in rocky("move", "import", tmp_path / "Look-left.json").stdout
    await_emotes(client, lambda names: "look_left" in names)
    states = client.collect(body.BODY_STATE)
    assert rocky("move", "play", "look left").returncode == 0
    assert max(degrees(read_pose(each).yaw) for each in states) > 55
    assert rocky("move", "forget", "look_left").returncode == 0
    await_emotes(client, lambda names: "look_left" not in names)
