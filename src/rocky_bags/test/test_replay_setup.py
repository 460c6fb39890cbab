"""What a replay takes from a bag, and what it does not."""

import array
import json
import time
from pathlib import Path

import pytest

from rocky_bags import recording, replay_setup
from rocky_bags.reading import read_bag
from rocky_brain.memory import transfer
from rocky_brain.memory.store import Memory
from rocky_common.errors import RockyError
from rocky_common.names import turn
from rocky_common.names.recording import HEARD_AUDIO, REQUESTS, STARTING_POINT
from rocky_interfaces.msg import StartingPoint
from rocky_recorder import topics
from rocky_recorder.writing import write_bag

LESSON = Path(__file__).parent / "bags" / "lesson"
YEAR = 365 * 86_400


def test_a_fact_is_as_old_as_it_was_and_only_known_files_are_written(tmp_path):
    then = time.time() - YEAR
    with Memory(tmp_path / "then", clock=lambda: then - 60) as memory:
        memory.facts.add("I keep bees.")
        point = StartingPoint(memory=array.array("B", transfer.export(memory)))
    point.header.stamp.sec = int(then)
    point.character = json.dumps({"persona.yaml": "é".encode().decode("latin-1"), "../x.yaml": ""})
    replay_setup.fill_home(home := tmp_path / "now", point)
    with Memory(home) as memory:
        (fact,) = memory.facts.all()
    assert fact.created - 60 > then + YEAR - 122
    assert [each.read_text("utf-8") for each in home.rglob("*.yaml")] == ["é"]


def test_a_damaged_memory_is_refused(tmp_path):
    with pytest.raises(RockyError, match="starting memory cannot be used: not a readable zip"):
        replay_setup.fill_home(tmp_path, StartingPoint(memory=array.array("B", b"no zip")))


def test_no_path_device_or_address_is_taken_from_a_bag(tmp_path):
    recorded = recording.load(LESSON)
    for values in recorded.settings.values():
        values |= dict.fromkeys(
            ("model", "ollama_url", "input_device", "robot_host"), str(tmp_path)
        )
    recorded.settings["body"]["backend"] = "reachy"
    recorded.settings["motion"] |= {"head_speed": 1e6, "body_speed": 50.0, "gone": 1}
    parameters, arguments = replay_setup.parameters(recorded), replay_setup.arguments(recorded)
    assert str(tmp_path) not in str([parameters, arguments])
    assert arguments["body"] == "kinematic"
    assert parameters["motion"]["body_speed"] == 50
    assert not parameters["motion"].keys() & {"head_speed", "gone"}


def test_his_attention_lapses_in_a_replay_only_if_it_did_in_the_recording():
    recorded = recording.load(LESSON.with_name("turn_toward_a_voice"))
    assert replay_setup.parameters(recorded)["motion"]["attention_span"] == 3600
    recorded.end += 60
    assert replay_setup.parameters(recorded)["motion"]["attention_span"] == 20


@pytest.mark.parametrize("lacking", [STARTING_POINT, HEARD_AUDIO], ids=lambda topic: topic.name)
def test_a_bag_that_lacks_a_topic_is_refused_by_its_name(tmp_path, lacking):
    write_bag(tmp_path, read_bag(LESSON, (each for each in topics.CHECKED if each is not lacking)))
    with pytest.raises(RockyError, match=f"nothing on /{lacking.name}"):
        recording.load(tmp_path)


def test_a_bag_cut_anywhere_keeps_its_finished_turns(tmp_path):
    entries = read_bag(LESSON, topics.CHECKED)
    first_end = next(i for i, each in enumerate(entries) if each.topic is turn.TURN_RECORD)
    for count in range(first_end + 1, len(entries), 25):
        write_bag(folder := tmp_path / str(count), entries[:count])
        recorded = recording.load(folder)
        assert recorded.gates[-1].progress.at_rest
        if recorded.cut_short:  # in the second turn, which is the typed one
            assert all(each.topic is not REQUESTS for _, each in recorded.inputs)
        assert len(recorded.records) == sum(e.topic is turn.TURN_RECORD for e in entries[:count])
