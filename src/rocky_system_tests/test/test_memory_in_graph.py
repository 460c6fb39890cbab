"""The commands beside a running Rocky: bad input, settling, and damage to his memory."""

import subprocess
import sys

import httpx

from rocky_brain.memory.store import Memory
from rocky_common import paths
from rocky_common.health import Level
from rocky_common.names import memory
from rocky_testing.whole_graph import whole_graph

whole_graph(globals(), models="scripted")


def test_bytes_that_are_not_utf_8_leave_the_console_running(client, rocky):
    assert "not valid UTF-8" in rocky("ask", "caf\udce9").stderr
    for command in (["ask", "-"], ["chat"]):
        done = rocky(*command, "--silent", "--as", "Zoë", input="Hello, café\r", encoding="cp1252")
        assert (done.returncode, bool(done.stdout.strip())) == (0, True), done.stderr


def test_settle_returns_once_nothing_is_left_to_think_over(client):
    states = client.collect(memory.MEMORY_STATE)
    with Memory() as store:
        fact = store.facts.add("I row")
        with subprocess.Popen([sys.executable, "-m", "rocky_cli", "memory", "settle"]) as settle:
            client.wait(lambda: states and states[-1].facts, "the fact to be counted")
            store.facts.mark_checked(fact.id)
            assert (settle.wait(60), store.unsettled()) == (0, 0)


def test_the_console_refuses_a_lesson_under_a_name_in_use(client):
    poses = [0.0] * 18
    saved = client.call(memory.SAVE_MOVE, name="bow", poses=poses).move
    refusal = client.call(memory.SAVE_MOVE, name="Bow", poses=poses)
    assert refusal.error_code == refusal.ALREADY_EXISTS
    address = client.health["console"].values["address"]
    answer = httpx.post(f"{address}/api/memory/moves", json={"name": "Bow"}, trust_env=False)
    assert "already has a move named bow" in answer.json()["error"]
    assert list(client.call(memory.LIST_MOVES).moves) == [saved]


def test_an_emptied_file_is_recovered_and_the_diagnostics_say_so(client, rocky):
    def report():
        return client.health["conversation"]

    rocky("memory", "add", "I keep bees")
    (paths.home() / "memory.sqlite3").write_bytes(b"")
    client.wait(lambda: "was found empty" in report().message, "the warning")
    assert report().level == Level.WARN
    assert client.call(memory.LIST_FACTS, query="bees").total == 1
    assert "was found empty" in rocky("memory", "list").stderr
    (paths.home() / "memory.recovered.txt").unlink()
    client.wait(lambda: report().level == Level.OK, "the warning to go")
