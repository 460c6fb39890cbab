"""Graphs that a test starts and stops for itself, with the project's own starter."""

import signal

import psutil
import pytest

from rocky_audio import pcm
from rocky_bringup.running_graph import isolated, running_graph
from rocky_client.client import Client
from rocky_client.microphone import Microphone
from rocky_common.health import Level
from rocky_common.names import turn


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_leaves_no_process_behind(stop):
    with running_graph(models="scripted") as graph:
        children = psutil.Process(graph.process.pid).children(recursive=True)
        graph.process.send_signal(stop)
        status = graph.process.wait(60)
    _, alive = psutil.wait_procs(children, timeout=30 if stop == signal.SIGKILL else 0)
    assert len(children) >= 7
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    assert status == (-stop if stop == signal.SIGKILL else 0)
    assert "Traceback" not in "".join(graph.log)


def test_a_node_that_cannot_work_stops_the_start_with_its_reason(rocky):
    with isolated() as home:
        (home / "character").mkdir()
        (home / "character" / "persona.yaml").write_text("promt: You are a toaster.\n")
        started = rocky("sim", "models:=scripted", "console_port:=0", timeout=120)
    assert started.returncode == 1
    assert "persona.yaml" in started.stderr.splitlines()[-1]


def test_ask_says_so_when_he_is_not_running(rocky):
    with isolated():
        asked = rocky("ask", "hello")
    assert asked.returncode == 1
    assert asked.stderr.startswith("rocky: Rocky is not running")


def test_he_says_when_recognition_fails_or_hangs_and_hears_the_next_words(recordings, tmp_path):
    file = tmp_path / "parameters.yaml"
    file.write_text("listener: {ros__parameters: {timeout: 1.0, script: 'FAIL|Hello.|HANG'}}")
    # Without its gap: after a failure there, the rest would take the script's next line.
    speech = pcm.read_file(recordings / "cards/001.wav")[round(0.4 * pcm.RATE) :]
    with (
        running_graph(models="scripted", params_file=str(file)) as graph,
        Client() as client,
        Microphone(client) as microphone,
    ):
        records, cues = client.collect(turn.TURN_RECORD), client.collect(turn.CUES)
        for count in (1, 2, 3):
            microphone.play(speech).done.wait()
            client.wait(lambda count=count: len(records) >= count, "the turn to end")
        client.wait(lambda: "hung for 1 s" in "".join(graph.log), "the cause")
        client.wait(lambda: "restarting" in "".join(graph.log), "the listener to end")
        client.wait(lambda: client.health["listener"].level is Level.OK, "a new listener")
    assert [bool(record.error) for record in records] == [True, False, True]
    assert [cue.name for cue in cues].count("cannot_hear") == 2


def test_what_he_is_told_and_then_forgets_is_in_no_log_or_file(rocky):
    with running_graph(models="scripted") as graph:
        assert rocky("ask", "The gate code is zanzibar.").returncode == 0
        assert rocky("memory", "settle").returncode == 0
        assert "zanzibar" in rocky("memory", "list").stdout
        assert rocky("ask", "Forget the gate code.").returncode == 0
        stored = b"".join(file.read_bytes() for file in graph.home.rglob("*") if file.is_file())
    assert b"zanzibar" not in stored
    assert "zanzibar" not in "".join(graph.log)
