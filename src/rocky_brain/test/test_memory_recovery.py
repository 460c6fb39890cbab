"""Backups, and what is left after the memory file has been damaged."""

import lzma
import random
import shutil
import sqlite3
import time
from pathlib import Path

import pytest

from rocky_brain.memory import transfer
from rocky_brain.memory.backups import Backups
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory
from rocky_common.errors import RockyError

PAGE = 4096
FACTS = [f"Crate n{number} holds {'very ' * (number % 9)}red apples" for number in range(600)]
RELEASED = lzma.decompress((Path(__file__).parent / "data/memory_0.3.0.sqlite3.xz").read_bytes())


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    home = tmp_path_factory.mktemp("filled")
    with Memory(home) as memory, memory.database.change():
        for text in FACTS:
            said = memory.utterances.add(f"Listen: {text}")
            memory.facts.add(text, source=said)
            memory.utterances.settle(said.id)
    return home


@pytest.fixture
def file(filled, tmp_path):
    return shutil.copytree(filled, tmp_path / "home") / "memory.sqlite3"


def overwrite_page(file, number, content=bytes(PAGE)):
    with file.open("r+b") as stream:
        stream.seek(number * PAGE)
        stream.write(content)


def page_of(file, fact):
    """A fact's row has its text and then its key."""
    return file.read_bytes().index(f"{fact}{fact.lower()}".encode()) // PAGE


def texts(memory):
    return [fact.text for fact in memory.facts.all()]


def on_disk(home):
    return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_whichever_page_is_damaged_every_fact_comes_back(filled, tmp_path):
    chance, pages = random.Random(0), (filled / "memory.sqlite3").stat().st_size // PAGE
    for number in [0, 1, 2, *chance.sample(range(3, pages), 20)]:
        home = shutil.copytree(filled, tmp_path / str(number))
        content = chance.choice([bytes(PAGE), chance.randbytes(PAGE)])
        overwrite_page(home / "memory.sqlite3", number, content)
        with Memory(home) as memory:
            assert [(f.text, f.quote) for f in memory.facts.all()] == [
                (text, f"Listen: {text}") for text in FACTS
            ]
            assert Search(memory).find("n417")[0].fact.text == FACTS[417]
            assert memory.database.value("PRAGMA integrity_check") == "ok"
            assert memory.facts.add("I row", source=memory.utterances.add("I row")).id == 601


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda whole: b"", "empty"),
        (lambda whole: whole[: len(whole) // 2 + 7], "damaged"),
        (lambda whole: b"not a database" * 100, "damaged"),
    ],
)
def test_a_spoilt_file_is_kept_and_reported_until_the_owner_clears_that(file, spoil, fault, capsys):
    file.write_bytes(bad := spoil(file.read_bytes()))
    for _ in range(2):
        with Memory(file.parent) as memory:
            assert texts(memory) == FACTS
        [kept] = file.parent.glob("memory.damaged-*")
        said = capsys.readouterr().err
        assert (kept.read_bytes(), said.count("\n")) == (bad, 1)
        assert f"found {fault}. Facts recovered: 600" in said
        assert kept.name in said
    (file.parent / "memory.recovered.txt").unlink()
    assert memory.database.recovery_report() == ""


def test_a_missing_file_comes_back_from_its_backup(file):
    file.unlink()
    with Memory(file.parent) as memory:
        assert texts(memory) == FACTS
        assert "found missing" in memory.database.recovery_report()


def test_an_empty_file_without_a_backup_does_not_pass_for_a_new_memory(tmp_path):
    (tmp_path / "memory.sqlite3").touch()
    with Memory(tmp_path) as memory:
        assert "found empty. Facts recovered: 0. There was no" in memory.database.recovery_report()


def test_without_a_backup_only_the_facts_on_the_bad_page_are_lost(file):
    shutil.rmtree(file.parent / "backups")
    overwrite_page(file, page_of(file, FACTS[300]))
    left = file.read_bytes()
    with Memory(file.parent) as memory:
        assert texts(memory) == [text for text in FACTS if f"{text}crate".encode() in left]
        assert f"{len(texts(memory))} of 600" in memory.database.recovery_report()
        assert transfer.export(memory)


def test_what_was_learned_after_the_backup_survives_damage_elsewhere(file):
    running = Memory(file.parent)
    running.facts.add("I row")
    said = running.utterances.add("I ski")
    overwrite_page(file, page_of(file, FACTS[300]))
    with Memory(file.parent) as command:
        assert (texts(command), command.utterances.pending()) == ([*FACTS, "I row"], [said])
        running.facts.add("I sail")  # it must notice that its file has been replaced
        assert texts(command)[-1] == "I sail"
    running.database.close()


def test_damage_under_an_open_memory_is_recovered_when_it_is_met(file):
    with Memory(file.parent) as memory:
        overwrite_page(file, page_of(file, FACTS[300]))
        assert texts(memory) == FACTS
    with Memory(file.parent) as memory:  # a new one, or the page would be read from its cache
        overwrite_page(file, page_of(file, FACTS[300]))
        with pytest.raises(RockyError, match="is recovered: try again"):
            memory.facts.promote(301)
        assert memory.facts.promote(301).text == FACTS[300]
        file.write_bytes(b"")
        assert texts(memory) == FACTS


def test_forgetting_reaches_the_backups_and_the_kept_file_and_is_not_undone(file):
    with Memory(file.parent) as memory:
        overwrite_page(file, page_of(file, FACTS[300]))
        memory.forget_facts([418])
        assert b"n417" not in on_disk(file.parent)
        assert "found damaged" in memory.database.recovery_report()
        file.write_bytes(b"")
        assert texts(memory) == FACTS[:417] + FACTS[418:]


def test_a_forget_that_was_cut_short_is_finished_at_the_next_start(file, monkeypatch):
    dying = Memory(file.parent)
    monkeypatch.setattr(Backups, "start_afresh", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        dying.forget_facts([418])
    monkeypatch.undo()
    dying.database.close()
    assert b"n417" in on_disk(file.parent)
    Memory(file.parent).database.close()
    assert b"n417" not in on_disk(file.parent)


def test_a_migration_is_preceded_by_a_private_backup_of_the_old_version(tmp_path):
    (tmp_path / "memory.sqlite3").write_bytes(RELEASED)
    Memory(tmp_path).database.close()
    backup = tmp_path / "backups" / "memory-version-2.sqlite3"
    query = "SELECT user_version, count(*) FROM pragma_user_version, earlier"
    assert sqlite3.connect(backup).execute(query).fetchall() == [(2, 3)]
    assert backup.stat().st_mode & 0o077 == 0


def test_a_damaged_file_of_an_earlier_release_is_recovered_and_then_migrated(tmp_path):
    (file := tmp_path / "memory.sqlite3").write_bytes(RELEASED)
    overwrite_page(file, RELEASED.index(b"Facts taught") // PAGE)
    with Memory(tmp_path) as memory:
        assert (memory.facts.count(), memory.visits.all()) == (7, [])


def test_the_last_three_days_are_kept_and_a_damaged_backup_is_passed_over(tmp_path, monkeypatch):
    for day in range(1, 6):
        with monkeypatch.context() as patch:
            patch.setattr(time, "strftime", lambda _, day=day: f"2027-01-0{day}")
            with Memory(tmp_path) as memory:
                memory.facts.add(f"Day {day}")
    backups = sorted((tmp_path / "backups").iterdir())
    assert [path.stem[-2:] for path in backups] == ["03", "04", "05"]
    for path in (backups[-1], tmp_path / "memory.sqlite3"):
        overwrite_page(path, 0)
    with Memory(tmp_path) as memory:
        assert texts(memory) == [f"Day {day}" for day in range(1, 5)]
