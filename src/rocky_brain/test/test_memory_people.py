import io
import json
import lzma
import sqlite3
import zipfile
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_brain.memory import migrations, transfer
from rocky_brain.memory.people import GUEST, Person, name_in
from rocky_brain.memory.questions import Question
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory
from rocky_brain.memory.visits import Visit
from rocky_brain.safety.moments import Moments
from rocky_common.errors import RockyError
from rocky_people.voice import Voice
from rocky_skills.store import RING, Store

DATA = Path(__file__).with_name("data")
VOICE = Voice("test", (0.25, -1.5, 7.125), 4.0)


@pytest.fixture
def memory(tmp_path):
    with Memory(tmp_path / "home") as opened:
        yield opened


@pytest.fixture
def other(tmp_path):
    with Memory(tmp_path / "other") as opened:
        yield opened


def tell(memory, text, speaker="", **more):
    said = memory.utterances.add(text, speaker)
    fact = memory.facts.add(text, source=said, **more)
    memory.utterances.settle(said.id)
    return fact


def owners(memory):
    return {fact.text: fact.person for fact in memory.facts.all()}


def copy(source, target):
    return transfer.merge(target, io.BytesIO(transfer.export(source)))


def test_with_nobody_introduced_every_fact_is_the_unnamed_teachers(memory):
    tell(memory, "I row")
    assert (owners(memory), memory.people.all()) == ({"I row": ""}, [])


def test_a_typed_name_needs_no_introduction_and_has_one_spelling(memory):
    tell(memory, "I row", "Zoë")
    tell(memory, "I ski", "ZOË")
    assert memory.people.all() == [Person("Zoë", 2, 0.0, teacher=False)]


def test_the_teacher_of_0_3_0_is_named_by_their_fact_and_keeps_all_when_introduced(tmp_path):
    old = lzma.decompress((DATA / "memory_0.3.0.sqlite3.xz").read_bytes())
    (tmp_path / "memory.sqlite3").write_bytes(old)
    with Memory(tmp_path) as memory:
        people = memory.people
        assert (people.all(), people.owner_of("hanna")) == ([Person("Hanna", 7, 0.0, True)], "")
        people.introduce("Maya", may_be_teacher=True)
        assert set(owners(memory).values()) == {""}
        people.introduce("Hanna")
        memory.facts.add("I row")
        assert set(owners(memory).values()) == {"Hanna"}
        assert memory.visits.last("").person == "Hanna"
        assert memory.visits.last("Maya") is None
        again = transfer.merge(memory, io.BytesIO((DATA / "export_0.3.0.zip").read_bytes()))
        assert again.startswith("no change")


def test_a_teacher_who_also_typed_under_their_name_in_version_3_is_one_person(tmp_path):
    with sqlite3.connect(tmp_path / "memory.sqlite3", isolation_level=None) as file:
        migrations.migrate(file, 3)
        for text, person in (("My name is Ann", ""), ("I row", "Ann"), ("I ski", "Bob")):
            file.execute(
                "INSERT INTO facts (text, key, person, confidence, heard_count, created, updated,"
                " said_at) VALUES (?1, lower(?1), ?2, 0, 1, 1, 1, 1)",
                (text, person),
            )
    with Memory(tmp_path) as memory:
        assert memory.people.all() == [Person("Ann", 2, 0, True), Person("Bob", 1, 0, False)]


def test_the_first_member_added_to_an_empty_memory_is_not_taken_for_the_teacher(memory):
    memory.add_person("Maya")
    assert memory.facts.add("I row").person == ""
    memory.add_person("Daniel")
    assert owners(memory) == {"I row": "Daniel"}


@pytest.mark.parametrize(
    ("fact", "name"),
    [
        ("My name is Mary Ann and I teach", "Mary Ann"),
        ("My name is Ann, Bob is my son", "Ann"),
        ("my name is bo.", "bo"),
        ("My name is Ann I think", "Ann"),
        ("My cat's name is Miso", ""),
    ],
)
def test_the_name_is_read_from_its_fact(fact, name):
    assert name_in([fact]) == name


@given(st.text())
def test_any_fact_gives_a_name_that_is_in_it(rest):
    assert set(name_in([f"My name is {rest}"]).split()) <= {
        word[:length] for word in rest.split() for length in range(len(word) + 1)
    }


def test_a_guest_is_no_member_until_they_claim_their_words(memory):
    said = memory.utterances.add("I ski", GUEST)
    memory.facts.add("I ski", source=said)
    assert memory.people.all() == []
    with pytest.raises(RockyError, match="choose a name"):
        memory.add_person("A Guest")
    memory.people.claim(memory.people.introduce("Sam"), [said.id])
    memory.facts.add("I ski well", source=said)  # which was read before the claim
    assert owners(memory) == {"I ski": "Sam", "I ski well": "Sam"}


def test_forgetting_a_person_leaves_nothing_of_theirs_in_any_file(memory, tmp_path):
    memory.people.learn_voice(memory.add_person("Wilhelmina"), VOICE)
    old, new = (tell(memory, f"I live in {town}", "Wilhelmina") for town in ("Ghent", "Tartu"))
    memory.facts.supersede(old.id, by=new.id)
    memory.questions.note(Question(0, "Is quince sour?"), memory.utterances.add("?", "wilhelmina"))
    memory.utterances.add("I fear wasps", "Wilhelmina")
    memory.visits.put(Visit(0, "We talked about kayaks.", "", 1, 2, person="Wilhelmina"))
    moments = Moments(memory.database)
    moments.add("fire", "The toaster is burning", "Get out.", "WILHELMINA")
    moments.save()
    tell(memory, "I row", "Bob")
    memory.database.back_up_if_due()
    [(voiceprint,)] = memory.database.run("SELECT voiceprint FROM people")

    memory.forget_person("wilhelmina")
    left = b"".join(x.read_bytes() for x in tmp_path.rglob("*") if x.is_file())
    traces = b"wilhelmina ghent tartu quince wasps kayaks toaster".split()
    assert [each for each in traces if each in left.lower()] == []
    assert voiceprint not in left
    assert owners(memory) == {"I row": "Bob"}


def remind(memory, text, person=""):
    store = Store(memory.database.path.parent)
    store.add_wake(RING, {"text": text, "by": person}, person, timedelta(1))
    return store


def test_the_teacher_is_forgotten_with_what_they_asked_for_under_no_name(memory):
    memory.people.introduce("Ann", may_be_teacher=True)
    memory.add_person("Cy")
    remind(memory, "to row", "Bob")
    store = remind(memory, "to see the oncologist")
    store.save_state("quiz", "", {"best": 5})
    memory.forget_person("Cy")
    assert len(store.reminders()) == 2
    memory.forget_person("Ann")
    assert ([each.person for each in store.reminders()], store.state("quiz", "")) == (["Bob"], {})


def test_an_erased_fact_takes_a_reminder_in_its_earlier_wording(memory):
    fact = memory.facts.correct(tell(memory, "The gate code is 4471").id, "The side gate has a key")
    store = remind(memory, "that the gate code is 4471")
    memory.forget_facts([fact.id])
    assert store.reminders() == []


def test_a_broken_file_of_reminders_keeps_no_name_from_being_learned_or_erased(memory):
    Store(memory.database.path.parent).path.write_text("not a database" * 30)
    memory.people.introduce("Ann", may_be_teacher=True)
    memory.forget_facts([tell(memory, "My name is Ann").id])
    assert memory.people.all() == []


def test_forgetting_a_stranger_names_those_whom_he_knows(memory):
    tell(memory, "I row")
    tell(memory, "I ski", "Bob")
    for name in ("Rob", ""):
        with pytest.raises(RockyError, match="he knows Bob"):
            memory.forget_person(name)
    assert memory.facts.count() == 2


def test_a_misheard_name_is_put_right_and_a_members_name_merges_the_two(memory):
    memory.people.learn_voice(memory.people.introduce("Meyer", may_be_teacher=True), VOICE)
    tell(memory, "My name is Meyer", "Meyer")
    tell(memory, "I ride", "Maya")
    memory.rename_person("meyer", "Maya")
    assert memory.people.all() == [Person("Maya", 2, 4.0, teacher=True)]
    assert owners(memory) == {"My name is Maya": "Maya", "I ride": "Maya"}


def test_a_voiceprint_of_another_encoder_is_replaced_and_never_mixed(memory):
    memory.people.learn_voice(memory.add_person("Ann"), VOICE)
    memory.people.learn_voice("Ann", newer := Voice("newer", (1.0, 2.0, 3.0), 1.0))
    assert memory.people.voiceprints() == {"Ann": newer}


def test_an_export_carries_the_household_and_its_secrets_once(memory, other):
    memory.people.learn_voice(memory.people.introduce("Ann", may_be_teacher=True), VOICE)
    tell(memory, "My code is 4471", private=True)
    tell(memory, "I ski", "Bob")
    memory.visits.put(Visit(0, "We talked about snow.", "", 1, 2, person="Bob"))
    assert "1 household member, 1 voiceprint" in copy(memory, other)
    assert (other.people.all(), other.people.voiceprints()) == (memory.people.all(), {"Ann": VOICE})
    assert [fact.private for fact in other.facts.all()] == [True, False]
    assert other.visits.last("Bob")
    assert copy(memory, other) == "no change: he knew all of it"


def test_another_teachers_export_does_not_become_our_teachers(memory, other):
    memory.people.introduce("Ann", may_be_teacher=True)
    tell(other, "My name is Bob")
    copy(other, memory)
    assert owners(memory) == {"My name is Bob": "Bob"}


@pytest.mark.parametrize("vector", [[], [float("nan")], [1e39]])
def test_an_impossible_voiceprint_refuses_the_zip(memory, vector):
    line = {"id": 1, "name": "Ann", "voice": {"encoder": "test", "vector": vector, "seconds": 1}}
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as file:
        file.writestr("people.jsonl", json.dumps(line))
    with pytest.raises(RockyError, match="line 1: voice"):
        transfer.merge(memory, zipped)


def test_an_empty_zip_is_said_to_be_empty(memory, other):
    assert copy(other, memory) == "no change: the zip holds nothing"


def test_a_fact_told_again_in_confidence_becomes_private_and_loses_its_follow_up(memory):
    fact = tell(memory, "I like Sam")
    memory.visits.put(Visit(0, "", "How is Sam?", 1, 2), [fact.id])
    assert tell(memory, "I like Sam", private=True).private
    assert memory.visits.last().follow_up == ""


def test_a_supersession_can_be_undone_and_an_old_export_does_not_redo_it(memory):
    first, second, third = (memory.facts.add(f"I like {x}") for x in ("tea", "jam", "figs"))
    memory.facts.supersede(first.id, by=second.id, at=2)
    memory.facts.supersede(second.id, by=third.id, at=3)
    assert [fact.id for fact in memory.facts.replaced_by([third.id])] == [second.id, first.id]
    exported = transfer.export(memory)
    memory.facts.restore(second.id)
    transfer.merge(memory, io.BytesIO(exported))
    assert list(owners(memory)) == ["I like jam", "I like figs"]
    with pytest.raises(RockyError, match="not been superseded"):
        memory.facts.restore(third.id)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("volc", "I saw a volcano"),
        ("IT", "Sam works in IT"),
        ("猫", "我的猫叫咪咪"),
        ("5%", "It is 5%"),
    ],
)
def test_a_search_box_finds_a_prefix_a_stop_word_and_an_ideograph(memory, query, first):
    for text in ("It is 5%", "I saw a volcano", "Sam works in IT", "我的猫叫咪咪", "Italy is warm"):
        memory.facts.add(text)
    assert memory.facts.get(Search(memory).browse(query)[0]).text == first


def test_a_search_box_finds_every_match_or_only_one_persons(memory):
    with memory.database.change():
        for number in range(130):
            memory.facts.add(f"I own bee {number}", person="Ann" if number < 10 else "")
    assert [len(Search(memory).browse("bee", person)) for person in (None, "Ann")] == [130, 10]


def test_a_fact_that_an_import_makes_private_loses_its_follow_up(memory, other):
    memory.visits.put(Visit(0, "", "How is Sam?", 1, 2), [tell(memory, "I like Sam").id])
    tell(other, "I like Sam", private=True)
    copy(other, memory)
    assert (memory.facts.get(1).private, memory.visits.last().follow_up) == (True, "")
