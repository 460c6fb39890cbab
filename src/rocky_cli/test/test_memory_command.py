import json
import subprocess
import sys

import pytest

from rocky_brain.memory.store import Memory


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


def test_colour_codes_are_dropped_and_an_ascii_locale_prints_any_fact(rocky, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    added = rocky("add", "-", "--json", given="\x1b[32mZoë rows\x1b[0m\n".encode())
    assert texts(added) == ["Zoë rows"]


def test_a_bad_line_is_named_and_those_before_it_are_kept(rocky):
    assert "line 2 has 1,001" in rocky("add", "-", given=b"I row\n" + b"x" * 1001, fails=True)
    assert texts(rocky("list", "--json")) == ["I row"]


def test_an_export_brings_back_what_was_forgotten_after_it(rocky, tmp_path):
    rocky("add", "I", "row")
    rocky("export", tmp_path / "out.zip")
    rocky("forget", 1)
    assert rocky("list") == ""
    assert rocky("forget", 1, fails=True) == "rocky: there is no fact 1\n"
    assert rocky("import", tmp_path / "out.zip") == "imported 1 new fact\n"


def test_a_list_says_who_and_when_and_has_superseded_facts_only_on_request(rocky):
    with Memory() as memory:
        said = memory.utterances.add("I moved from Leeds to York", "Ann", said_at=86_400)
        old, new = (memory.facts.add(f"I live in {x}", source=said) for x in ("Leeds", "York"))
        memory.facts.supersede(old.id, by=new.id)
    [york] = json.loads(rocky("list", "--json"))
    assert (york["person"], york["said_at"]) == ("Ann", "1970-01-02T00:00:00+00:00")
    assert texts(rocky("list", "--all", "--json")) == ["I live in Leeds", "I live in York"]
    assert rocky("list", "--all").split()[:2] == ["1", "superseded"]


def test_forgetting_by_text_asks_when_more_than_one_fact_fits(rocky):
    with Memory() as memory:
        for person in ("Ann", "Bob"):
            memory.facts.add("I row", source=memory.utterances.add("I row", person))
    assert "facts 1, 2 all have that text" in rocky("forget", "I row", fails=True)
    assert texts(rocky("list", "--json")) == ["I row", "I row"]


def test_settling_needs_a_running_rocky_only_if_there_is_work(rocky):
    assert rocky("settle") == ""
    rocky("add", "I row")
    assert "Rocky is not running" in rocky("settle", fails=True)
