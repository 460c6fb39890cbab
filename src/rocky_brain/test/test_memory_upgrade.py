"""What 0.3.0 stored, opened as a file and imported as an export. It wrote both data files."""

import io
import lzma
from pathlib import Path

import pytest

from rocky_brain.memory import legacy, transfer
from rocky_brain.memory.store import Memory

DATA = Path(__file__).with_name("data")
EXPORT = (DATA / "export_0.3.0.zip").read_bytes()


@pytest.fixture(params=["file", "export"])
def memory(request, tmp_path):
    if request.param == "file":
        old = lzma.decompress((DATA / "memory_0.3.0.sqlite3.xz").read_bytes())
        (tmp_path / "memory.sqlite3").write_bytes(old)
    with Memory(tmp_path) as opened:
        if request.param == "export":
            transfer.merge(opened, io.BytesIO(EXPORT))
        yield opened


def test_overwritten_facts_come_back_and_a_corrected_one_does_not(memory):
    assert {fact.text for fact in memory.facts.all()} == {
        "My name is Hanna",
        "I am allergic to peanuts",
        "I changed my tyres yesterday",
        "I was born in Gdansk",
        "I was born in 1985",
        "My cat's name is Mochi",
        "My exam is tomorrow",
    }
    [miso], mochi = memory.facts.worded("My cat is Miso"), memory.facts.get(4)
    assert (miso.superseded_by, mochi.quote) == (mochi.id, "No, her name is Mochi.")
    assert [fact.id for fact in memory.facts.unchecked()] == [2, 3]
    assert (len(memory.questions.all()), memory.utterances.pending()) == (12, [])
    assert memory.database.run("PRAGMA foreign_key_check") == []


def test_importing_the_same_memory_again_changes_nothing(memory):
    revision = memory.revision()
    assert transfer.merge(memory, io.BytesIO(EXPORT)).startswith("no change")
    assert memory.revision() == revision


def test_an_old_visit_goes_only_with_the_fact_that_it_states(memory, tmp_path):
    memory.forget_facts([1, 2, 3, 4])
    assert (len(memory.visits.all()), len(memory.questions.all())) == (1, 12)
    assert memory.facts.saying("I am allergic to peanuts")
    memory.forget_facts([5])
    assert memory.visits.all() == []
    left = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert [word for word in (b"Hanna", b"tyres", b"Mochi", b"exam") if word in left] == []


def test_a_new_utterance_takes_no_id_of_an_old_quote(memory):
    assert memory.utterances.add("Hello").id > max(each.id for each in memory.utterances.kept())


@pytest.mark.parametrize(
    ("fact", "note", "linked"),
    [
        ("I teach maths", "You once ask Rocky about rain. What can you teach about that?", False),
        ("My bus is never on time", "Last time you say your cat is grey.", False),
        ("My bus is never on time", "Last time you say your bus is never on time.", True),
        ("The gate code is 4471", "Why 4471?", True),
        ("My aunt is Zoë", "How is Zoë?", True),
    ],
)
def test_an_old_note_is_linked_only_to_a_fact_that_it_gives_away(fact, note, linked):
    sources = legacy.sources_of({1: legacy.Note(note, 10, 20)}, {7: (fact, 5000.0)})
    assert sources[1] == [7] * linked
