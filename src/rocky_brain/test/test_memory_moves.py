"""Taught moves in the store, and in exports."""

import io
import json
import lzma
import zipfile
from math import nan
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_brain.character.persona import load_persona
from rocky_brain.memory import moves, transfer
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory
from rocky_brain.mind.move_tags import with_moves
from rocky_common.errors import RockyError
from rocky_common.moves import NAME, emote_name

DATA = Path(__file__).with_name("data")  # both files were written by the first release
WAVE = [0.125] * 9 * 51


@pytest.fixture
def store(tmp_path):
    with Memory(tmp_path / "own") as opened:
        yield opened


def assert_holds_the_first_release(memory):
    facts = [(fact.text, bool(fact.superseded)) for fact in memory.facts.all(past=True)]
    assert facts == [
        ("My cat is Mochi", False),
        ("Zoë is my aunt", False),
        ("My cat is Miso", True),
    ]
    assert [each.text for each in memory.questions.all()] == ["What is rain?"]
    assert [each.follow_up for each in memory.visits.all()] == ["How is Mochi?"]
    assert memory.objects.named("mug").vectors == ((0.5, 0.25),)


def test_a_store_of_the_first_release_opens_whole_and_takes_moves(tmp_path):
    old = lzma.decompress((DATA / "memory_version_1.sqlite3.xz").read_bytes())
    (tmp_path / "memory.sqlite3").write_bytes(old)
    with Memory(tmp_path) as memory:
        memory.moves.save("wave", WAVE)
    with Memory(tmp_path) as memory:
        assert_holds_the_first_release(memory)
        assert Search(memory).find("aunt")[0].fact.text == "Zoë is my aunt"
        assert memory.moves.poses(memory.moves.named("Wave")).tolist() == WAVE


def test_an_export_of_the_first_release_imports(store):
    transfer.merge(store, io.BytesIO((DATA / "export_version_1.zip").read_bytes()))
    assert_holds_the_first_release(store)


def test_moves_travel_in_an_export_and_the_later_lesson_wins(store, tmp_path):
    def copy():
        return transfer.merge(other, io.BytesIO(transfer.export(store)))

    store.moves.save("Big wave", [0.1] * 18)
    with Memory(tmp_path / "other") as other:
        assert (copy(), copy()) == ("imported 1 move", "no change: he knew all of it")
        [ours], [theirs] = store.moves.all(), other.moves.all()
        assert other.moves.poses(theirs) == store.moves.poses(ours)
        other.moves.save("big_wave", WAVE, ours.created + 1, replace=True)
        copy()
        assert other.moves.named("big wave").seconds == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "../<b>"}, "name a move"),
        ({"poses": [[0] * 8] * 2}, "poses"),
        ({"poses": [[nan] * 9] * 2}, "finite"),
        ({"poses": [[0] * 9] * 7000}, "the limit is 120 s"),
    ],
)
def test_a_bad_move_in_a_zip_is_refused(store, change, cause):
    line = {"id": "m1", "name": "wave", "poses": [[0] * 9] * 2, "created_at": "2027-01-01"}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as zipped:
        zipped.writestr("moves.jsonl", json.dumps(line | change))
    with pytest.raises(RockyError, match=f"moves.jsonl, line 1: .*{cause}"):
        transfer.merge(store, buffer)
    assert store.moves.all() == []


def test_a_full_store_refuses_a_new_move_but_replaces_an_old_one(store, monkeypatch):
    monkeypatch.setattr(moves, "MAX_MOVES", 1)
    store.moves.save("wave", WAVE)
    with pytest.raises(RockyError, match="forget one first"):
        store.moves.save("bow", WAVE)
    store.moves.save("wave", WAVE * 2, replace=True)
    with pytest.raises(RockyError, match="name a move"):
        store.moves.rename("wave", "!")
    assert store.moves.rename("wave", "bow").seconds > 2


def test_a_name_in_use_is_refused_and_both_moves_stay(store):
    both = [store.moves.save("big_wave", WAVE), store.moves.save("bow", WAVE * 2)]
    with pytest.raises(moves.NameInUseError, match="already has a move named big_wave"):
        store.moves.save("Big wave", WAVE * 3)
    with pytest.raises(moves.NameInUseError):
        store.moves.rename("bow", "big wave")
    assert store.moves.all() == both


def test_a_forgotten_move_is_gone_from_the_disk_and_is_no_tag(store):
    move, persona = store.moves.save("secret_handshake", WAVE), load_persona()
    assert with_moves(persona, store).tags[-1] == "secret_handshake"
    store.forget_move(move.id)
    assert b"secret_handshake" not in store.database.path.read_bytes()
    assert with_moves(persona, store) is persona


@given(st.text(max_size=50))
def test_any_words_give_a_safe_name_or_a_refusal(words):
    try:
        name = emote_name(words)
    except RockyError:
        return
    assert NAME.fullmatch(name)
    assert emote_name(name) == name


def test_the_largest_id_that_a_request_can_hold_is_refused_like_any_other(tmp_path):
    with Memory(tmp_path) as memory, pytest.raises(RockyError, match="there is no move"):
        memory.forget_move(2**64 - 1)
