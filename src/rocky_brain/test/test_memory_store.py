import os
import random
import signal
import sqlite3
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_brain.memory.facts import FUZZY_AFTER, Confidence
from rocky_brain.memory.links import ForgottenError
from rocky_brain.memory.questions import Question
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory
from rocky_brain.memory.text import cleaned
from rocky_brain.memory.visits import Visit
from rocky_common.errors import RockyError


@pytest.fixture
def memory(tmp_path):
    with Memory(tmp_path) as opened:
        yield opened


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).lower()


def test_hearing_a_fact_again_promotes_it(memory):
    composed = "José is my neighbour"
    memory.facts.add(composed)
    again = memory.facts.add(unicodedata.normalize("NFD", composed).upper() + ".")
    assert (again.text, again.confidence) == (composed, Confidence.CONFIRMED)
    for _ in range(3):
        memory.facts.add(composed)
    [fact] = memory.facts.all()
    assert (fact.confidence, fact.heard_count) == (Confidence.MASTERED, 5)


@pytest.mark.parametrize(
    "pair", [("It is -5", "It is 5"), ("I write C", "I write C++"), ("It is 2.5", "It is 25")]
)
def test_facts_that_differ_in_a_sign_stay_apart(memory, pair):
    assert len({memory.facts.add(text).id for text in pair}) == 2


def told(memory, text, said=None, person="", **more):
    source = memory.utterances.add(said or text, person)
    fact = memory.facts.add(text, source=source, **more)
    memory.utterances.settle(source.id)
    return fact


def found(memory, query, **more):
    return [hit.fact.text for hit in Search(memory).find(query, **more)]


def test_a_superseded_fact_stays_dated_and_is_found_only_in_the_past(memory):
    old, new = told(memory, "I live in Leeds"), told(memory, "I live in York")
    old = memory.facts.supersede(old.id, by=new.id)
    assert (old.superseded >= new.said_at, old.superseded_by) == (True, new.id)
    assert (memory.facts.all(), memory.facts.count()) == ([new], 1)
    assert (found(memory, "Leeds"), found(memory, "Leeds", past=True)) == ([], [old.text])
    assert told(memory, "I live in Leeds").id > new.id


def test_an_expired_fact_is_past_and_can_be_told_again(tmp_path):
    now = [100.0]
    with Memory(tmp_path, lambda: now[0]) as memory:
        told(memory, "I am ill", expires=200)
        now[0] = 150
        ill = told(memory, "I am ill", expires=250)
        assert (memory.facts.count(), ill.expires) == (1, 250)
        assert memory.facts.said_between(140, 160) == [ill]
        now[0] = 250
        assert (memory.facts.count(), found(memory, "ill")) == (0, [])
        assert found(memory, "ill", past=True) == ["I am ill"]
        assert told(memory, "I am ill").id != ill.id


def test_two_people_who_say_the_same_have_a_fact_each(memory):
    for person in ("Ann", "Bob", "ann"):
        told(memory, "I like tea", person=person)
    assert [(f.person, f.heard_count) for f in memory.facts.all()] == [("Ann", 2), ("Bob", 1)]


def test_an_utterance_outlasts_a_restart_and_counts_once_if_thought_over_twice(memory, tmp_path):
    said = memory.utterances.add("Cheese", "Ann", "What does your dog eat?")
    first = memory.facts.add("My dog eats cheese", source=said)
    with Memory(tmp_path) as restarted:
        assert restarted.utterances.pending() == [said]
        assert restarted.facts.add("My dog eats cheese", source=said) == first
        restarted.utterances.settle(said.id)
    assert memory.unsettled() == 0
    assert (first.quote, first.person, first.said_at) == ("Cheese", "Ann", said.said_at)


def test_chatter_leaves_no_trace_once_it_is_settled(memory, tmp_path):
    chance = random.Random(0)
    with memory.database.change():
        said = [
            memory.utterances.add(f"<chat{n}>" + "z" * chance.randrange(900)) for n in range(90)
        ]
    chance.shuffle(said)
    for each in said:
        memory.database.back_up_if_due()
        memory.utterances.settle(each.id)
        assert each.text.rstrip("z").encode() not in on_disk(tmp_path)
    assert memory.erasures() == 0


def test_nothing_is_stored_from_what_has_been_forgotten(memory):
    said, fact = memory.utterances.add("The code is 4471"), told(memory, "I row")
    memory.forget_utterances([said.id])
    memory.forget_facts([fact.id])
    for store in (
        lambda: memory.facts.add("The code is 4471", source=said),
        lambda: memory.questions.note(Question(0, "Why 4471?"), said),
        lambda: memory.visits.put(Visit(0, "Rowing.", "", 1, 2), [fact.id]),
    ):
        with pytest.raises(ForgottenError):
            store()
    assert memory.facts.all() == memory.questions.all() == memory.visits.all() == []


def test_only_a_fact_that_was_written_in_or_edited_is_unchecked(memory):
    heard, written = told(memory, "I row"), memory.facts.add("I ski")
    assert memory.facts.unchecked(5) == [written]
    memory.facts.mark_checked(written.id)
    edited = memory.facts.correct(heard.id, "I sail")
    assert (memory.facts.unchecked(5), edited.quote, edited.earlier) == ([edited], "", ("I row",))


@pytest.mark.parametrize("how", ["edited", "superseded"])
def test_a_greeting_never_states_a_wording_that_has_changed(memory, how):
    fact = told(memory, "My cat is Miso")
    memory.visits.put(Visit(0, "Cats.", "You say your cat is Miso. More?", 1, 2), [fact.id])
    if how == "edited":
        memory.facts.correct(fact.id, "My cat is Mochi")
    else:
        memory.facts.supersede(fact.id, by=told(memory, "My cat is Mochi").id)
    assert [(v.summary, v.follow_up) for v in memory.visits.between(2, 3)] == [("Cats.", "")]


def test_forgetting_erases_nothing_that_only_shares_words(memory):
    name, maths = told(memory, "My name is Hanna"), told(memory, "I teach maths")
    cat = told(memory, "My cat's name is Mochi")
    memory.questions.note(Question(0, "What can you teach about volcanoes?"))
    memory.visits.put(Visit(0, "Names, and how to teach a cat maths.", "", 1, 2), [cat.id])
    memory.forget_facts([name.id, maths.id])
    assert memory.facts.all() == [cat]
    assert len(memory.questions.all()) == len(memory.visits.all()) == 1


def test_a_superseded_fact_outlasts_the_forgetting_of_its_successor(memory):
    old, new = told(memory, "I live in Leeds"), told(memory, "I live in York")
    memory.facts.supersede(old.id, by=new.id)
    memory.forget_facts([new.id])
    assert (memory.facts.all(), memory.facts.get(old.id).superseded_by) == ([], 0)


def test_editing_one_fact_into_another_leaves_one(memory):
    memory.facts.add("I live in York")
    memory.facts.correct(memory.facts.add("I live in Leeds").id, "I live in York")
    assert [fact.text for fact in memory.facts.all()] == ["I live in York"]


def test_only_a_stale_fact_heard_once_is_fuzzy(tmp_path):
    now = [0.0]
    with Memory(tmp_path, lambda: now[0]) as memory:
        memory.facts.add("I row")
        memory.facts.promote(memory.facts.add("I ski").id)
        assert not any(fact.fuzzy for fact in memory.facts.all())
        now[0] = FUZZY_AFTER + 1
        assert [fact.fuzzy for fact in memory.facts.all()] == [True, False]


def test_forgetting_leaves_the_words_in_no_file(memory, tmp_path):
    said = memory.utterances.add("The gate code is zebrafinch and my cat is Miso")
    secret = memory.facts.add("The gate code is zebrafinch", source=said)
    memory.facts.add("My cat is Miso", source=said)
    memory.facts.correct(secret.id, "The gate code is 4471")
    memory.questions.note(Question(0, "Why zebrafinch?"), said)
    memory.questions.note(Question(0, "What is a cat?"))
    memory.visits.put(Visit(0, "We spoke of the gate.", "", 1, 2), [secret.id])
    with memory.database.change():  # enough to move rows between pages
        for number in range(1500):
            memory.facts.add(f"Filler {'x' * (number % 90)} number n{number}")
    assert b"zebrafinch" in on_disk(tmp_path)

    memory.forget_facts([secret.id])
    assert [word for word in (b"4471", b"zebraf", b"gate") if word in on_disk(tmp_path)] == []
    assert Search(memory).find("cat")[0].fact.text == "My cat is Miso"
    assert [question.text for question in memory.questions.all()] == ["What is a cat?"]


def test_forgetting_an_unknown_fact_forgets_nothing(memory):
    fact = memory.facts.add("I row")
    with pytest.raises(RockyError, match="there is no fact"):
        memory.forget_facts([fact.id, 10**30])
    assert (memory.facts.all(), memory.erasures()) == ([fact], 0)


@pytest.mark.parametrize(
    ("text", "cause"), [(" . ", "empty"), ("x" * 1001, "limit is 1,000"), ("\udc80", "Unicode")]
)
def test_a_bad_fact_is_refused_with_the_cause(memory, text, cause):
    with pytest.raises(RockyError, match=cause):
        memory.facts.add(text)


def test_the_file_is_private(tmp_path):
    with Memory(tmp_path / "new") as memory:
        assert memory.database.path.stat().st_mode & 0o077 == 0
    assert (tmp_path / "new").stat().st_mode & 0o077 == 0


def test_a_newer_file_is_refused_and_left_alone(memory, tmp_path):
    sqlite3.connect(memory.database.path).execute("PRAGMA user_version = 99")
    before = on_disk(tmp_path)
    with pytest.raises(RockyError, match="newer Rocky"):
        Memory(tmp_path)
    assert on_disk(tmp_path) == before


def test_a_full_disk_refuses_the_write_and_keeps_the_rest(memory):
    pages = memory.database.value("PRAGMA page_count")
    memory.database.run(f"PRAGMA max_page_count = {pages + 3}")
    kept = []
    with pytest.raises(RockyError, match="full"):
        kept.extend(memory.facts.add(f"{number} {'long ' * 100}") for number in range(100))
    assert kept
    assert memory.facts.all() == kept


def test_two_writers_lose_nothing(tmp_path):
    def write(name):
        with Memory(tmp_path) as memory:
            for number in range(20):
                memory.facts.add(f"{name} wrote {number}")

    with ThreadPoolExecutor() as pool:
        list(pool.map(write, ["Ann", "Bob"]))
    with Memory(tmp_path) as memory:
        assert memory.facts.count() == 40


WRITER = """
import itertools, os, sys
from rocky_brain.memory.store import Memory
for name in sys.stdin:
    if os.fork() == 0:
        memory = Memory()
        for number in itertools.count():
            fact = memory.facts.add(f"round {name.strip()} fact {number}")
            os.write(1, f"{os.getpid()} {fact.text}\\n".encode())
    os.wait()
    os.write(1, b"dead\\n")
"""


def test_200_kills_during_writes_lose_no_acknowledged_fact(tmp_path):
    chance, acknowledged = random.Random(0), set()
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    home = os.environ | {"ROCKY_HOME": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", WRITER], env=home, **options) as writers:
        for round_ in range(200):
            print(round_, file=writers.stdin, flush=True)
            lines = [writers.stdout.readline()]
            sum(range(chance.randrange(200_000)))  # lands the kill anywhere in a write
            os.kill(int(lines[0].split()[0]), signal.SIGKILL)
            lines += iter(writers.stdout.readline, "dead\n")
            acknowledged |= {line.strip().partition(" ")[2] for line in lines}
    with Memory(tmp_path) as memory:
        assert acknowledged <= {fact.text for fact in memory.facts.all()}
        assert memory.database.value("PRAGMA integrity_check") == "ok"
        memory.database.run("INSERT INTO fact_words (fact_words) VALUES ('integrity-check')")


def test_an_object_gains_views_and_keeps_the_newest(memory):
    for number in range(40):
        taught = memory.objects.teach("Mug", "dino", [[number, 1.0]])
    assert (len(taught.vectors), taught.vectors[-1]) == (32, (39.0, 1.0))
    assert memory.objects.teach("the mug", "other", [[1, 2, 3]]).vectors == ((1, 2, 3),)
    with pytest.raises(RockyError, match="finite"):
        memory.objects.teach("Mug", "dino", [[float("nan")]])
    memory.forget_object(taught.id)
    assert memory.objects.count() == 0


def test_any_text_is_stored_or_refused_and_any_query_is_safe(memory):
    @given(st.text(max_size=60) | st.text('"*()-:^ ANDORNEAR', max_size=20))
    def check(text):
        try:
            fact = memory.facts.add(text)
        except RockyError:
            assert not any(map(str.isalnum, text))
        else:
            assert memory.facts.saying(cleaned(text, "it")) == fact
        assert len(Search(memory).find(text, 3)) <= 3

    check()
