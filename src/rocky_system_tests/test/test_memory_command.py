import json
import subprocess
import sys

import pytest


@pytest.fixture
def rocky(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path / "home"))

    def memory(*arguments, given=b"", fails=False):
        command = [sys.executable, "-m", "rocky_cli", "memory", *map(str, arguments)]
        done = subprocess.run(command, input=given, capture_output=True)
        assert bool(done.returncode) == fails, done.stderr
        return (done.stderr if fails else done.stdout).decode()

    return memory


def texts(printed):
    return [fact["text"] for fact in json.loads(printed)]


def test_lines_are_stored_as_written_and_each_question_gets_a_line(rocky):
    rocky("add", "-", given="\ufeffZoë keeps bees.\r\n\r\nMy bicycle is green".encode())
    assert texts(rocky("list", "--json")) == ["Zoë keeps bees.", "My bicycle is green"]
    found = rocky("search", "-", "--top", 1, "--json", given=b"Who has bees?\n\nMy bicycle?\n")
    assert list(map(texts, found.splitlines())) == [
        ["Zoë keeps bees."],
        [],
        ["My bicycle is green"],
    ]


def test_a_bad_line_is_named_and_those_before_it_are_kept(rocky):
    assert "line 2 is not valid Unicode" in rocky("add", "-", given=b"I row\n\xff\n", fails=True)
    assert texts(rocky("list", "--json")) == ["I row"]


def test_an_export_brings_back_what_was_forgotten_after_it(rocky, tmp_path):
    rocky("add", "I", "row")
    rocky("export", tmp_path / "out.zip")
    rocky("forget", 1)
    assert rocky("list") == ""
    assert rocky("forget", 1, fails=True) == "rocky: there is no fact 1\n"
    assert rocky("import", tmp_path / "out.zip") == "imported 1 new fact\n"
