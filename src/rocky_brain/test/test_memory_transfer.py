import io
import itertools
import json
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_brain.memory import archive, transfer
from rocky_brain.memory.links import Link
from rocky_brain.memory.questions import Question
from rocky_brain.memory.store import Memory
from rocky_brain.memory.visits import Visit
from rocky_common.errors import RockyError

AT = "2026-03-01T10:00:00.123456+00:00"


def line(number, text, **more):
    record = {"id": f"f{number}", "category": "general", "text": text}
    return json.dumps(record | {"created_at": AT, "updated_at": AT} | more, ensure_ascii=False)


MINI = "\n".join(
    [
        line(1, "Zoë is my aunt"),
        line(2, "the safe code is 9"),
        line(3, "<script>alert(1)</script> is a tag"),
        line(1, "Zoë is my aunt", confidence="mastered", heard_count=3),
        line(2, "the safe code is 9", deleted=True),
        "",
    ]
)
MINI_FACTS = [("Zoë is my aunt", "mastered"), ("<script>alert(1)</script> is a tag", "heard_once")]


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as out:
        for name, content in files.items():
            out.writestr(name, content)
    return buffer


def copy(source, target):
    return transfer.merge(target, io.BytesIO(transfer.export(source)))


def facts(memory):
    return [(fact.text, fact.confidence.label) for fact in memory.facts.all()]


@pytest.fixture
def memory(tmp_path):
    with Memory(tmp_path / "ours") as opened:
        yield opened


@pytest.fixture
def other(tmp_path):
    with Memory(tmp_path / "theirs") as opened:
        yield opened


@pytest.mark.parametrize(
    "files",
    [
        {"facts.jsonl": MINI},
        {"facts.jsonl": "\ufeff" + MINI.replace("\n", "\r\n\r\n")},
        {"facts.jsonl": (MINI + line(4, "李")).encode().partition("李".encode())[0] + b"\xe6"},
        {"old/facts.jsonl": MINI, "__MACOSX/old/._facts.jsonl": b"\0", "notes.txt": "hello"},
    ],
    ids=["clean", "windows", "torn", "rezipped"],
)
def test_a_rocky_mini_export_imports_once(memory, files):
    assert transfer.merge(memory, zipped(files)).startswith("imported 2 new facts")
    assert facts(memory) == MINI_FACTS
    assert memory.unsettled() == 0
    revision = memory.revision()
    assert transfer.merge(memory, zipped(files)).startswith("no change")
    assert memory.revision() == revision


def test_rocky_minis_questions_and_sessions_import(memory):
    session = {"id": "s1", "summary": "Tea.", "started_at": AT, "ended_at": None}
    files = {
        "open_questions.jsonl": json.dumps({"id": "q1", "text": "Why tea?", "created_at": AT}),
        "sessions.jsonl": json.dumps(session | {"follow_ups": ["Was it hot?"]}),
    }
    assert transfer.merge(memory, zipped(files)) == "imported 1 question, 1 visit"
    assert memory.visits.last().follow_up == "Was it hot?"


def test_an_export_carries_everything(tmp_path):
    ticks = itertools.count(1000)
    with Memory(tmp_path / "a", lambda: float(next(ticks))) as ours, Memory(tmp_path / "b") as new:
        said = ours.utterances.add("Miso, and he is ill", "Ann", "Who is your cat?")
        old = ours.facts.add("My cat is Miso", source=said)
        ours.facts.add("My cat is ill", source=said, expires=2000)
        ours.questions.note(Question(0, "Why cats?", asked=True), said)
        ours.utterances.settle(said.id)
        cat = ours.facts.correct(ours.facts.add("My cat is Mocha").id, "My cat is Mochi")
        ours.facts.supersede(old.id, by=cat.id)
        ours.utterances.add("I keep bees")
        ours.visits.put(Visit(0, "Cats.", "How is Mochi?", 1900.5, 2000.25), [cat.id])
        ours.objects.teach("mug", "dino", [[0.1, 0.2], [0.3, 0.4]])
        copy(ours, new)

        def contents(each):
            facts = [replace(fact, fuzzy=False) for fact in each.facts.all(past=True)]
            said = each.utterances.kept(), each.utterances.pending()
            rest = each.questions.all(), each.visits.all(), each.objects.oldest()
            return facts, said, rest, [each.links.all(link) for link in Link]

        assert contents(new) == contents(ours)
        assert copy(ours, new).startswith("no change")
        assert copy(ours, ours).startswith("no change")


def test_an_export_that_notepad_has_saved_again_is_not_taken_for_an_old_one(memory, other):
    other.facts.correct(other.facts.add("My cat is Miso").id, "My cat is Mochi")
    with zipfile.ZipFile(io.BytesIO(transfer.export(other))) as export:
        files = {name: export.read(name).decode() for name in export.namelist()}
    saved = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in files.items()}
    assert transfer.merge(memory, zipped(saved)) == "imported 1 new fact"


def test_a_supersession_wins_in_either_direction(memory, other):
    leeds = other.facts.add("I live in Leeds")
    old = transfer.export(other)
    copy(other, memory)
    other.facts.supersede(leeds.id, by=other.facts.add("I live in York").id)
    copy(other, memory)
    transfer.merge(memory, io.BytesIO(old))
    assert facts(memory) == [("I live in York", "heard_once")]
    assert memory.facts.get(1).superseded_by == 2


def test_the_later_correction_wins_in_either_direction(memory, other):
    other.facts.add("My cat is Miso")
    old = transfer.export(other)
    copy(other, memory)
    other.facts.correct(1, "My cat is Mochi")
    copy(other, memory)
    transfer.merge(memory, io.BytesIO(old))
    assert facts(memory) == [("My cat is Mochi", "heard_once")]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (io.BytesIO(b"hello"), "not a readable zip"),
        (io.BytesIO(zipped({"facts.jsonl": MINI}).getvalue()[:-30]), "not a readable zip"),
        (zipped({"photo.jpg": "x"}), "not a memory export"),
        (zipped({"facts.jsonl": "oops\n" + MINI}), "line 1: not a JSON object"),
        (zipped({"facts.jsonl": line(1, "Zoë").encode("cp1252")}), "line 1: .* in UTF-8"),
        (zipped({"facts.jsonl": MINI + line(9, "x", confidence="sure")}), "line 6: confidence"),
        (zipped({"facts.jsonl": MINI + line(9, "x" * 1001)}), "line 6: .* limit is 1,000"),
        (
            zipped({"facts.jsonl": MINI + line(9, "x", created_at="0001-01-01")}),
            "line 6: .* year 1",
        ),
        (zipped({"a/facts.jsonl": MINI, "b/facts.jsonl": MINI}), "twice"),
        (
            zipped({"facts.jsonl": "", "manifest.json": '{"format":"rocky-memory","version":99}'}),
            "newer Rocky",
        ),
    ],
)
def test_a_bad_zip_is_refused_and_changes_nothing(memory, source, cause):
    with pytest.raises(RockyError, match=cause):
        transfer.merge(memory, source)
    assert (memory.facts.count(), memory.revision()) == (0, 0)


def test_a_zip_that_unpacks_too_far_is_refused(memory, monkeypatch):
    monkeypatch.setattr(archive, "MAX_UNPACKED", 1000)
    with pytest.raises(RockyError, match="unpacks to 2,000 bytes"):
        transfer.merge(memory, zipped({"facts.jsonl": " " * 2000}))


@given(st.integers(0, 400), st.binary(min_size=1, max_size=4))
def test_damage_anywhere_is_refused_or_harmless(place, noise):
    whole = zipped({"facts.jsonl": MINI}).getvalue()
    try:
        content = archive.read(io.BytesIO(whole[:place] + noise + whole[place + len(noise) :]))
    except RockyError:
        return
    assert [fact.text for fact in content.facts] == [text for text, _ in MINI_FACTS]
