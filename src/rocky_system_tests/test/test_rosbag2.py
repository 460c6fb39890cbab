"""ROS's own `ros2 bag`, on our bags and our graph. These need a sourced ROS 2."""

import signal
import subprocess
from importlib.util import find_spec

import pytest
from rclpy.serialization import serialize_message

from rocky_bringup.running_graph import isolated, running_graph
from rocky_client.client import Client
from rocky_common.names import recording, turn
from rocky_recorder.writing import BagWriter

pytestmark = [
    pytest.mark.skipif(find_spec("ros2bag") is None, reason="needs `ros2 bag`"),
    pytest.mark.timeout(900),
]


def ros2_bag(*words):
    done = subprocess.run(["ros2", "bag", *map(str, words)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("ending", [BagWriter.close, BagWriter.flush], ids=["closed", "killed"])
def test_it_lists_and_plays_a_bag_of_ours(tmp_path, ending):
    writer, said = BagWriter(tmp_path / "bag"), ["One.", "李明"]
    for number, heard in enumerate(said):
        message = serialize_message(turn.TURN_RECORD.type(heard=heard))
        writer.write(10**9 + number * 10**8, turn.TURN_RECORD, message)
    ending(writer)
    assert "Topic: /rocky/turn_record" in ros2_bag("info", tmp_path / "bag")
    with isolated(), Client() as client:
        records = []
        client.node.subscribe(turn.TURN_RECORD, records.append)
        ros2_bag("play", tmp_path / "bag", "--delay", 3, "--disable-keyboard-controls")
        client.wait(lambda: len(records) == len(said), "the messages")
    assert [each.heard for each in records] == said


def test_it_is_the_recorder_of_a_rocky_in_a_namespace(rocky, tmp_path):
    bag = tmp_path / "bag"
    with running_graph(models="scripted", namespace="left", record=str(bag)), Client() as client:
        client.send(turn.CONVERSE, text="Hello.").result()
    assert (bag / "bag_0.mcap").exists()  # as rosbag2 names its files
    assert "Topic: /left/rocky/turn_record" in ros2_bag("info", bag)
    checked = rocky("bag", "check", bag)
    assert "passed (turns: 1," in checked.stdout, checked.stdout + checked.stderr


def test_a_bag_of_all_topics_from_a_running_rocky_can_be_checked(rocky, tmp_path):
    bag = tmp_path / "bag"
    command = ["ros2", "bag", "record", "--all-topics", "--output", bag, "--node-name", "late"]
    with running_graph(models="scripted"), Client() as client:
        with subprocess.Popen(command, stdin=subprocess.DEVNULL) as recorder:

            def subscribed():
                topics = (recording.STARTING_POINT, recording.REQUESTS, recording.MODEL_REPLIES)
                readers = map(client.node.get_subscriptions_info_by_topic, (t.name for t in topics))
                return all("late" in {end.node_name for end in each} for each in readers)

            try:
                client.wait(subscribed, "the recorder", 60)
                client.send(turn.CONVERSE, text="Hello.").result()
                client.send(turn.SAY, text="Good.").result()
            finally:
                recorder.send_signal(signal.SIGINT)
        assert recorder.returncode == 0
    checked = rocky("bag", "check", bag)
    assert "passed (turns: " in checked.stdout, checked.stdout + checked.stderr
