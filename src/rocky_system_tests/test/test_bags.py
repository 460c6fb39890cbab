"""Replays every bag in bags/, and sees that a broken Rocky would fail one."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from rocky_bags.reading import read_bag
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.names import body, memory, recording, sound, turn
from rocky_testing.whole_graph import SMALL_MODELS

pytest.importorskip("mcap_ros2")

from mcap.reader import make_reader
from mcap_ros2.decoder import DecoderFactory

# A replay takes as long as its bag, and may be tried again after a stall.
pytestmark = pytest.mark.timeout(900)

FOLDER = Path(__file__).parents[2] / "rocky_bags" / "test" / "bags"
BAGS = sorted(each.name for each in FOLDER.iterdir() if each.is_dir())
#: By the bag that must catch it: a file, a fault to put in it, and what the check must say.
MUTATIONS = {
    "interruption": (
        "rocky_brain/turns/conversation.py",
        ("        if turn is None:\n            return\n", "        return\n"),
        "turn 1: turn order",
    ),
    "turn_toward_a_voice": (
        "rocky_motion/motion/attention.py",
        ("Target(Source.VOICE, azimuth,", "Target(Source.VOICE, -azimuth,"),
        "body yaw\n  - recorded: +",
    ),
    "two_people": (
        "rocky_brain/household/speakers.py",
        ("self.recognise(voice) or GUEST", "self._spoke_last.name"),
        "speaker\n  - recorded: 'Daniel'",
    ),
    "lesson": (
        "rocky_brain/mind/mind.py",
        ("elif not thought.is_stop:", "elif thought.is_stop:"),
        "facts learned\n  - recorded: ",
    ),
}


def on_disk(bag, topic):
    with contextlib.suppress(RockyError):  # it is being written
        return [each.message() for each in read_bag(bag, [topic])]
    return []


@pytest.mark.parametrize("bag", BAGS)
def test_he_still_behaves_as_recorded(rocky, bag):
    checked = rocky("bag", "check", FOLDER / bag)
    assert checked.returncode == 0, checked.stdout + checked.stderr


@pytest.mark.parametrize("bag", MUTATIONS)
def test_a_second_reader_decodes_a_shipped_bag(bag):
    with (FOLDER / bag / f"{bag}.mcap").open("rb") as file:
        reader = make_reader(file, decoder_factories=[DecoderFactory()])
        decoded = list(reader.iter_decoded_messages())
    spoken = [e.decoded_message.spoken for e in decoded if e.channel.topic == "/rocky/turn_record"]
    assert spoken == [e.message().spoken for e in read_bag(FOLDER / bag, [turn.TURN_RECORD])] != []


@pytest.mark.heavy
@pytest.mark.parametrize("bag", MUTATIONS)
def test_a_fault_in_the_source_fails_a_shipped_bag(rocky, tmp_path, bag):
    name, (right, wrong), expected = MUTATIONS[bag]
    package = name.partition("/")[0]
    shutil.copytree(Path(find_spec(package).origin).parent, tmp_path / package)
    source = (tmp_path / name).read_text()
    assert source.count(right) == 1
    (tmp_path / name).write_text(source.replace(right, wrong))
    mutated = os.environ | {"PYTHONPATH": f"{tmp_path}:{os.environ['PYTHONPATH']}"}
    checked = rocky("bag", "check", FOLDER / bag, env=mutated)
    assert checked.returncode == 1
    assert expected in checked.stdout, checked.stdout + checked.stderr


def test_a_recording_survives_a_kill_of_every_process(rocky, tmp_path):
    bag = tmp_path / "bag"
    with running_graph(models="scripted", record=str(bag)) as graph, Client() as client:
        client.send(turn.CONVERSE, text="Hello.").result()
        client.send(turn.SAY, text="On and on. " * 100)
        client.wait(lambda: "On and on" in str(on_disk(bag, turn.CLAUSES)), "the recorder")
        tasks = Path(f"/proc/{graph.process.pid}/task")
        children = [int(pid) for f in tasks.glob("*/children") for pid in f.read_text().split()]
        graph.process.send_signal(signal.SIGSTOP)  # or else it would start them again
        for pid in (*children, graph.process.pid):
            os.kill(pid, signal.SIGKILL)
    checked = rocky("bag", "check", bag)
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert "ends in the middle of a turn" in checked.stdout
    assert "turns: 1," in checked.stdout


@pytest.mark.heavy
def test_a_recorder_that_joins_late_gets_all_that_a_replay_needs(rocky, tmp_path):
    """As `ros2 bag record` would, on a graph that was not told of it."""
    bag = tmp_path / "bag"
    with running_graph(models="scripted"), Client() as client:
        client.call(memory.ADD_FACT, text="My cat is Miso.")
        with subprocess.Popen([sys.executable, "-m", "rocky_recorder.recorder", bag]) as recorder:
            client.wait(lambda: on_disk(bag, recording.STARTING_POINT), "the recorder", 120)
            client.send(body.EMOTE, name="no").result()
            playback = client.collect(sound.PLAYBACK)
            endless = client.send(turn.SAY, text="On and on. " * 100)
            client.wait(lambda: any(each.clause > 1 for each in playback), "him to speak")
            endless.cancel()
            client.call(body.STOP, data=True)
            used = client.collect(memory.TURN_MEMORY)
            client.send(turn.CONVERSE, text="What is my cat called?").result()
            assert "Miso" in client.wait(lambda: used, "the turn's memory")[0].recalled[0].text
            client.call(body.STOP, data=False)
            client.wait(lambda: len(on_disk(bag, turn.TURN_RECORD)) == 2, "the recorder")
            recorder.terminate()
    checked = rocky("bag", "check", bag, f"record:={tmp_path / 'again'}")
    assert checked.returncode == 0, checked.stdout + checked.stderr
    again = rocky("bag", "check", tmp_path / "again")
    assert "passed (turns: 2," in again.stdout, again.stdout + again.stderr


@pytest.mark.heavy
def test_a_conversation_with_real_models_replays(rocky, recordings, tmp_path):
    speech = recordings / "librivox/sense_and_sensibility_01_austen_64kb-0930.wav"
    launch = {"camera": "none", "record": str(tmp_path / "bag"), **SMALL_MODELS}
    with running_graph(**launch):
        assert rocky("ask", "--wav", speech).returncode == 0
        assert rocky("ask", "My cat is Miso.").returncode == 0
    checked = rocky("bag", "check", tmp_path / "bag")
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert "turns: 2," in checked.stdout


def test_a_replay_cannot_be_given_a_real_body(rocky):
    checked = rocky("bag", "check", FOLDER / "lesson", "body:=reachy")
    assert (checked.returncode, len(checked.stderr.splitlines())) == (1, 1)
    assert "'body'" in checked.stderr


def test_an_engine_can_be_chosen_only_for_a_live_replay(rocky):
    checked = rocky("bag", "check", FOLDER / "lesson", "engine:=embedded")
    assert (checked.returncode, checked.stderr) == (1, "rocky: engine:= needs --live\n")
