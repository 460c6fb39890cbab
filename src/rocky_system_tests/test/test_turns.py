"""Turns through the whole graph, on scripted models."""

import os
import signal
import subprocess
import sys

import psutil
import pytest
import soundfile

from rocky_audio import pcm
from rocky_audio.voice.scripted import hums
from rocky_client.microphone import Microphone, joined
from rocky_common.health import Level
from rocky_common.live_turn import CueKind, Phase
from rocky_common.names import body, sound, turn
from rocky_console import ask_socket
from rocky_testing.whole_graph import whole_graph

whole_graph(
    globals(),
    {
        "conversation": {
            "model_timeout": 3.0,
            "naivety_guard": False,
            "curiosity_every": 0,
            "drop_repeats": False,
        },
        "voice": {"timeout": 2.0},
    },
    models="scripted",
)

LONG = " ".join(["Doomed doomed, doomed-doomed doomed."] * 8)


def converse(client, text):
    return client.send(turn.CONVERSE, text=text).result(60)


def graph_processes():
    return psutil.Process().children(recursive=True)


def process_of(node):
    return next(each for each in graph_processes() if each.name() == node)


def wait_until_speaking(client):
    states = client.collect(turn.TURN_STATE)
    client.wait(lambda: states and states[-1].phase == Phase.SPEAKING, "him to speak")


def test_a_typed_turn_is_answered_aloud_and_recorded(client):
    records, voice = client.collect(turn.TURN_RECORD), client.collect(sound.SPEAKER_VOICE)
    result = converse(client, "hello there")
    assert "You say hello there." in result.reply
    (record,) = client.wait(lambda: records, "the record")
    assert (record.heard, record.spoken, record.error) == ("hello there", result.reply, "")
    assert record.timings.total > record.timings.first_audio > 0
    assert any(hums(joined([frame]), "hello") for frame in voice)


def test_ask_plays_a_recording_and_saves_the_answer(client, rocky, recordings, tmp_path):
    asked = rocky("ask", "--wav", recordings / "cards/001.wav", "--out", tmp_path / "out.wav")
    assert asked.returncode == 0, asked.stderr
    assert "You say Hello." in asked.stdout
    assert "first audio" in asked.stderr
    assert pcm.level(pcm.read_file(tmp_path / "out.wav")) > 0.02


def test_ask_gives_the_same_answer_through_the_console_and_as_a_node(client, rocky, tmp_path):
    quick = ask_socket.ask("café au lait")
    assert "You say café au lait." in quick.reply
    assert rocky("ask", "café au lait", "--out", tmp_path / "out.wav").stdout == f"{quick.reply}\n"


def test_ending_ask_ends_his_turn(client, model):
    model.script({"say": LONG, "token_seconds": 0.2})
    records = client.collect(turn.TURN_RECORD)
    with subprocess.Popen([sys.executable, "-m", "rocky_cli", "ask", "go on"]) as asking:
        wait_until_speaking(client)
        asking.terminate()
    assert client.wait(lambda: records, "the record")[0].interrupted


def test_ask_says_so_when_a_file_holds_no_speech(client, rocky, tmp_path):
    soundfile.write(tmp_path / "quiet.wav", pcm.silence(0.5), pcm.RATE)
    asked = rocky("ask", "--wav", tmp_path / "quiet.wav")
    assert (asked.returncode, asked.stdout) == (1, "")
    assert "heard no speech" in asked.stderr


def test_chat_answers_each_line(client, rocky, model):
    model.script({"when": "hello", "say": "One."}, {"say": "Two."})
    first, second = rocky("chat", input="hello\n\nwell\n").stdout.splitlines()
    assert (first[:4], second[:4]) == ("One.", "Two.")


def test_say_speaks_the_words_as_they_are(client):
    assert client.send(turn.SAY, text="Is the cat here?").result().spoken == "Is the cat here?"


def test_one_node_commands_the_joints_and_nothing_listens_beyond_loopback(client):
    commands = client.collect(body.JOINT_COMMANDS)
    client.wait(lambda: len(commands) > 20, "joint commands")
    owners = client.node.get_publishers_info_by_topic(body.JOINT_COMMANDS.name)
    assert [owner.node_name for owner in owners] == ["motion"]
    bound = {each.laddr.ip for process in graph_processes() for each in process.net_connections()}
    assert bound == {"127.0.0.1"}


def test_a_cancelled_goal_stops_the_model_and_history_keeps_what_was_played(client, model):
    model.script({"when": "go on", "say": LONG, "token_seconds": 0.2}, {"say": "Good."})
    goal = client.send(turn.CONVERSE, text="go on")
    wait_until_speaking(client)
    goal.cancel()
    played = goal.result().reply
    converse(client, "hello")
    *_, cancelled, following = model.replies()
    assert cancelled["tokens_sent"] < len(LONG.split())
    assert LONG.startswith(played)
    assert ("Doomed" in str(following["messages"])) == bool(played)
    assert not played or following["messages"][-2]["content"] == played


def test_speech_interrupts_him_and_nothing_of_that_turn_plays_later(client, model, recordings):
    model.script({"when": "go on", "say": LONG, "token_seconds": 0.1}, {"say": "Answer answer."})
    voice, records = client.collect(sound.SPEAKER_VOICE), client.collect(turn.TURN_RECORD)
    with Microphone(client) as microphone:
        client.send(turn.CONVERSE, text="go on")
        wait_until_speaking(client)
        microphone.play(pcm.read_file(recordings / "cards/001.wav"))
        client.wait(lambda: len(records) == 2, "both turns")
    assert [record.interrupted for record in records] == [True, False]
    answer = next(index for index, frame in enumerate(voice) if hums(joined([frame]), "answer"))
    assert not any(hums(joined([frame]), "doomed") for frame in voice[answer:])


def test_two_turns_at_once_are_taken_one_at_a_time(client, model):
    model.script({"when": "go on", "say": LONG})
    first = client.send(turn.CONVERSE, text="go on")
    assert "You say hello" in converse(client, "hello").reply
    assert first.result().error == "he was interrupted"


def test_a_tag_moves_him_only_when_the_model_wrote_it(client, model):
    cues = client.collect(turn.CUES)
    converse(client, "[sad]")
    assert "[sad]" not in model.replies()[-1]["messages"][-1]["content"]
    model.script({"say": "Good. [happy] Very good."})
    converse(client, "hello")
    assert [cue.name for cue in cues if cue.kind == CueKind.EMOTE] == ["happy"]


def test_a_megabyte_of_text_is_refused_with_the_limit(client):
    assert "limit is 4,000" in converse(client, "word " * 200_000).error


@pytest.mark.parametrize(
    ("rule", "cause", "clip"),
    [
        ({"fail": "out of memory"}, "out of memory", "cannot_think"),
        ({"stall": 30}, "stalled", "cannot_think"),
        ({"say": ""}, "empty", "cannot_think"),
        ({"say": "Word unspeakable."}, "synthesis failed", "cannot_speak"),
        ({"say": "Word endless."}, "synthesis hung", "cannot_speak"),
    ],
)
def test_he_owns_a_failure_and_the_next_turn_works(client, model, rule, cause, clip):
    model.script({"when": "hello", **rule})
    cues, voice_node = client.collect(turn.CUES), process_of("voice")
    assert cause in converse(client, "hello").error
    client.wait(lambda: clip in [cue.name for cue in cues], "the clip")
    client.wait(lambda: cause in client.health["conversation"].message, "the diagnostic")
    if "hung" in cause:
        client.wait(lambda: not voice_node.is_running(), "the voice to end")
        client.wait(lambda: client.health["voice"].level is Level.OK, "a new voice")
    assert converse(client, "well").error == ""
    client.wait(lambda: client.health["conversation"].level is Level.OK, "the diagnostic to clear")


@pytest.mark.parametrize("node", ["audio_io", "voice"])
def test_a_killed_node_is_restarted_and_rejoins(client, node):
    killed = process_of(node)
    os.kill(killed.pid, signal.SIGKILL)
    client.wait(lambda: not killed.is_running(), "it to end")
    client.health.pop(node)
    client.wait_until_ready([node])
    assert converse(client, "hello").error == ""
