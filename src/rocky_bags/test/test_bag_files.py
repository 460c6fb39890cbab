"""Writing and reading bags, beside a second reader that shares no code with the first."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rclpy.serialization import serialize_message
from rosbags.rosbag2 import Reader
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from rocky_bags import reading, replay_setup
from rocky_bags.reading import read_bag
from rocky_bags.recording import load
from rocky_bringup import graph
from rocky_bringup.graph import recording
from rocky_bringup.graph.description import Node, Profile
from rocky_common.errors import RockyError
from rocky_common.names import body, turn
from rocky_interfaces.msg import TurnRecord
from rocky_recorder import definitions, recorder, topics
from rocky_recorder.writing import BagWriter, write_bag

pytest.importorskip("mcap_ros2")

from mcap.reader import NonSeekingReader, make_reader
from mcap.writer import CompressionType, Writer
from mcap_ros2.decoder import DecoderFactory

RECORDS = turn.TURN_RECORD
TYPE = "rocky_interfaces/msg/TurnRecord"


def entry(number):
    return number + 1, RECORDS, serialize_message(TurnRecord(heard=f"李明 {number}"))


def heard(folder):
    return [each.message().heard for each in read_bag(folder, [RECORDS])]


def foreign_bag(folder, definition, messages, *, finish=True, **options):
    """As `ros2 bag record` lays one out, by the mcap library's writer."""
    folder.mkdir()
    with (folder / "rosbag2_0.mcap").open("wb") as file:
        writer = Writer(file, **options)
        writer.start("ros2")
        schema = writer.register_schema(TYPE, "ros2msg", definition.encode())
        channel = writer.register_channel(f"/{RECORDS.name}", "cdr", schema)
        for time, _, data in messages:
            writer.add_message(channel, time, data, time)
        if finish:
            writer.finish()
    return folder


@pytest.fixture(scope="module")
def unclosed(tmp_path_factory):
    """Five flushes of ten messages, and five more that never reached the disk."""
    writer = BagWriter(folder := tmp_path_factory.mktemp("bag") / "killed")
    for number in range(55):
        writer.write(*entry(number))
        if number % 10 == 9:
            writer.flush()
    yield folder
    writer.close()


def test_a_second_reader_decodes_every_recorded_type(tmp_path):
    every = [(i + 1, t, serialize_message(t.type())) for i, t in enumerate(topics.RECORDED)]
    write_bag(tmp_path / "bag", [*every, (99, *entry(0)[1:])])
    with (tmp_path / "bag" / "bag.mcap").open("rb") as file:
        reader = make_reader(file, validate_crcs=True, decoder_factories=[DecoderFactory()])
        decoded = list(reader.iter_decoded_messages())
    assert [e.channel.topic for e in decoded[:-1]] == [f"/{t.name}" for t in topics.RECORDED]
    assert decoded[-1].decoded_message.heard == "李明 0"
    assert {(e.schema.encoding, e.channel.message_encoding) for e in decoded} == {
        ("ros2msg", "cdr")
    }


def test_each_stated_hash_is_that_of_the_stated_definition():
    for name in {definitions.name_of(topic.type) for topic in topics.RECORDED}:
        store = get_typestore(Stores.EMPTY)
        store.register(get_types_from_msg(definitions.text_of(name), name))
        assert store.hash_rihs01(name) == definitions.hash_of(name)


def test_the_metadata_has_every_key_that_jazzy_reads(tmp_path):
    write_bag(tmp_path / "bag", [(5, turn.TURN_STATE, serialize_message(turn.TURN_STATE.type()))])
    found = yaml.safe_load((tmp_path / "bag/metadata.yaml").read_text())[
        "rosbag2_bagfile_information"
    ]
    assert (found["version"], found["storage_identifier"]) == (9, "mcap")
    assert found.keys() >= {"duration", "starting_time", "compression_mode", "custom_data"}
    assert found.keys() >= {"compression_format", "relative_file_paths", "ros_distro"}
    assert found["files"][0].keys() == {"path", "starting_time", "duration", "message_count"}
    (offered,) = found["topics_with_message_count"][0]["topic_metadata"]["offered_qos_profiles"]
    policies = [offered[name] for name in ("history", "reliability", "durability", "liveliness")]
    assert policies == ["keep_last", "reliable", "transient_local", "system_default"]


def test_a_bag_that_was_never_closed_opens_in_other_readers_as_it_is(unclosed):
    with Reader(unclosed) as reader:
        assert reader.message_count == len(list(reader.messages())) == 50
    with (unclosed / "killed.mcap").open("rb") as file:
        assert len(list(NonSeekingReader(file).iter_messages())) == 50
    assert heard(unclosed) == [f"李明 {number}" for number in range(50)]
    assert unclosed.stat().st_mode & 0o077 == (unclosed / "killed.mcap").stat().st_mode & 0o077 == 0


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(share=st.floats(0.05, 1), zeros=st.sampled_from([0, 1]))
def test_a_file_cut_anywhere_gives_its_whole_chunks(unclosed, tmp_path, share, zeros):
    content = (unclosed / "killed.mcap").read_bytes()
    (tmp_path / "cut.mcap").write_bytes(cut := content[: int(share * len(content)) - zeros])
    found = heard(tmp_path)
    assert found == [f"李明 {number}" for number in range(len(found))]
    assert len(found) % 10 == 0
    assert len(found) >= 40 or share < 0.95
    assert (tmp_path / "cut.mcap").read_bytes() == cut


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(share=st.floats(0, 1), noise=st.binary(min_size=1, max_size=8))
def test_damage_anywhere_is_read_or_refused_in_one_line(unclosed, tmp_path, share, noise):
    content = bytearray((unclosed / "killed.mcap").read_bytes())
    at = int(share * (len(content) - len(noise)))
    content[at : at + len(noise)] = noise
    (tmp_path / "damaged.mcap").write_bytes(content)
    try:
        outcome = f"{len(heard(tmp_path))} messages"
    except RockyError as error:
        outcome = str(error)
    assert len(outcome.splitlines()) == 1


@pytest.mark.parametrize("compression", list(CompressionType))
def test_another_writers_bag_is_read_in_order_of_time(tmp_path, compression):
    late_first = [entry(1), entry(0)]
    bag = foreign_bag(
        tmp_path / "b", definitions.text_of(TYPE), late_first, compression=compression
    )
    assert heard(bag) == ["李明 0", "李明 1"]


def test_another_writers_bag_is_read_after_a_kill(tmp_path):
    messages = map(entry, range(100))
    bag = foreign_bag(
        tmp_path / "b", definitions.text_of(TYPE), messages, finish=False, chunk_size=500
    )
    assert len(heard(bag)) > 90


def test_fields_are_matched_by_name_when_a_type_has_gained_or_lost_some(tmp_path):
    older = "string heard\nfloat32[] gone\nstring[] tools\nuint64 turn_id\n"
    store = get_typestore(Stores.EMPTY)
    store.register(get_types_from_msg(older, TYPE))
    message = store.types[TYPE]("李明", np.ones(3, np.float32), ["look"], 7)
    data = bytes(store.serialize_cdr(message, TYPE))
    (read,) = read_bag(foreign_bag(tmp_path / "old", older, [(1, RECORDS, data)]), [RECORDS])
    assert read.message() == TurnRecord(heard="李明", tools=["look"], turn_id=7)
    with pytest.raises(RockyError, match="changed the type of turn_id"):
        heard(foreign_bag(tmp_path / "other", older.replace("uint64", "uint32"), [entry(0)]))


def test_a_bag_of_0_3_0_opens_whole(tmp_path):
    folder = Path(__file__).parent / "bags_0.3.0" / "lesson"
    with Reader(folder) as reader:
        count = reader.message_count
    assert len([each.message() for each in read_bag(folder, topics.RECORDED)]) == count
    recorded = load(folder)
    heard_first, asked = (each.heard for each in recorded.records)
    assert ("brother" in heard_first, asked) == (True, "Where do I live?")
    replay_setup.fill_home(tmp_path, recorded.starting_point)


def test_a_rocky_in_a_namespace_is_found_and_one_of_two_must_be_chosen(tmp_path, monkeypatch):
    command = serialize_message(body.JOINT_COMMANDS.type())
    writer = BagWriter(tmp_path / "bag", "/left")
    writer.write(1, body.JOINT_COMMANDS, command)
    writer.write(*entry(0))
    writer.flush()
    assert heard(tmp_path / "bag") == ["李明 0"]
    other = replace(body.JOINT_COMMANDS, name="inner/rocky/joint_commands")
    writer.write(2, other, command)
    writer.close()
    with pytest.raises(RockyError, match="ROCKY_NAMESPACE to one of /left, /left/inner"):
        heard(tmp_path / "bag")
    monkeypatch.setenv("ROCKY_NAMESPACE", "left")
    assert heard(tmp_path / "bag") == ["李明 0"]


def test_what_is_no_bag_or_too_large_is_refused(tmp_path, unclosed, monkeypatch):
    with pytest.raises(RockyError, match="not a folder"):
        heard(tmp_path / "absent")
    with pytest.raises(RockyError, match="not a bag"):
        heard(tmp_path)
    shutil.copy(unclosed / "metadata.yaml", tmp_path)
    with pytest.raises(RockyError, match="missing"):
        heard(tmp_path)
    monkeypatch.setattr(reading, "MAX_BYTES", 100)
    with pytest.raises(RockyError, match="limit of 100 bytes"):
        heard(unclosed)


def test_nothing_is_overwritten(tmp_path, unclosed):
    with pytest.raises(RockyError, match="exists already"):
        recording.processes(graph.resolve(Profile.SIM, {"record": str(unclosed)}))
    assert recording.processes(graph.resolve(Profile.SIM, {"record": str(tmp_path)}))
    assert recorder.unused(tmp_path) == tmp_path
    assert recorder.unused(unclosed) == unclosed / "restart_1"


def test_only_a_recording_has_a_recorder_and_a_drawn_seed():
    nodes = [Node("p", "motion", {"seed": -1}), Node("p", "conversation", {"seed": 7})]
    plain = graph.resolve(Profile.SIM, {})
    assert (recording.processes(plain), recording.prepared(nodes, plain)) == ([], nodes)
    motion, conversation = recording.prepared(nodes, {"record": "bag"})
    assert motion.parameters["seed"] >= 0
    assert conversation.parameters == {"seed": 7, "recorded": True}


def test_ros2_bag_record_is_told_every_topic_and_how_to_read_it(tmp_path):
    command = recorder.rosbag2_command(tmp_path / "bag", tmp_path)
    assert command[command.index("--topics") + 1 :] == [f"/{each.name}" for each in topics.RECORDED]
    profiles = json.loads((tmp_path / "qos.yaml").read_text())
    assert profiles["/rocky/mic/audio"]["reliability"] == "best_effort"
    assert profiles["/rocky/recording/starting_point"]["durability"] == "transient_local"
