"""What becomes of the model's verdicts. The tests script the verdicts."""

import json
import unicodedata

import pytest

from rocky_brain.memory.facts import Confidence

CHANGED = {"when": "New:", "chances": {"changed": 1.0}}
SAME = {"when": "New:", "chances": {"same": 1.0}}


def extracting(kind, *facts):
    return {"off_path": True, "say": json.dumps({"kind": kind, "topic": "", "facts": facts})}


def test_a_statement_becomes_a_fact_with_its_source_and_chatter_leaves_no_trace(rocky):
    lines = ["I live in Leeds.", "Howard is my uncle.", "李明 is my chess partner."]
    rocky.teach(*lines, "Good morning, sunshine!", "Is my ferret black?")
    assert [(fact.text, fact.quote) for fact in rocky.memory.facts.all()] == [
        (line.rstrip("."), line) for line in lines
    ]
    assert [word for word in ("sunshine", "ferret") if word in rocky.on_disk] == []


def test_what_is_only_pretended_is_not_kept(rocky):
    rocky.script(extracting("unreal", "I am a pilot"))
    rocky.teach("Pretend I am a pilot.")
    assert (rocky.facts, rocky.pending) == ([], [])


def test_the_same_words_in_another_encoding_promote_the_fact(rocky):
    rocky.teach("José is my neighbour.", unicodedata.normalize("NFD", "José is my neighbour."))
    assert [fact.confidence for fact in rocky.memory.facts.all()] == [Confidence.CONFIRMED]


def test_another_wording_promotes_the_fact(rocky):
    rocky.script(SAME)
    rocky.teach("My cat is called Miso.", "My cat's name is Miso.")
    assert [fact.confidence for fact in rocky.memory.facts.all()] == [Confidence.CONFIRMED]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("My cat is Miso", "My cat's name is Mochi"),
        ("Pip is allowed upstairs", "Pip is not allowed upstairs"),
        ("I drink coffee", "I quit coffee and drink tea now"),
    ],
)
def test_a_change_supersedes_the_old_fact_and_keeps_it(rocky, old, new):
    rocky.script(CHANGED)
    rocky.teach(old, new)
    before, after = rocky.memory.facts.all(past=True)
    assert rocky.facts == [new]
    assert (before.text, before.superseded_by, before.heard_count) == (old, after.id, 1)


@pytest.mark.parametrize(
    "lines",
    [
        ["Pip is allowed upstairs", "Pip is not allowed upstairs"],
        ["My locker number is 52", "My locker number is 53"],
    ],
)
def test_another_number_or_a_negation_never_confirms_the_old_fact(rocky, lines):
    rocky.script(SAME)
    rocky.teach(*lines)
    assert rocky.facts == lines


def test_a_hasty_model_cannot_supersede_an_unrelated_fact_or_that_of_someone_else(rocky):
    rocky.script(CHANGED)
    rocky.teach("My favourite fruit is mango.", "I changed my tyres.", speaker="Ann")
    rocky.teach("My favourite fruit is melon.", speaker="Bob")
    assert len(rocky.facts) == 3


def test_a_passing_state_expires_and_supersedes_nothing(rocky):
    rocky.teach("My kitchen is warm.")
    rocky.script(CHANGED, extracting("passing", "My kitchen is cold"))
    rocky.teach("My kitchen is cold.")
    assert len(rocky.facts) == 2
    rocky.idle(24 * 3600)
    assert rocky.facts == ["My kitchen is warm"]


def test_a_plan_for_another_day_is_no_passing_state(rocky):
    rocky.script(extracting("passing", "I have a test tomorrow"))
    rocky.teach("I have a test tomorrow.")
    rocky.idle(24 * 3600)
    assert rocky.facts == ["I have a test on 13 March 2031"]


def test_tomorrow_is_the_day_after_it_was_said_however_late_it_is_thought_over(rocky):
    rocky.hear("My exam is tomorrow.")
    rocky.idle(5 * 24 * 3600)
    assert rocky.facts == ["My exam is on 13 March 2031"]


def test_an_answer_is_read_beside_his_question(rocky):
    rocky.hear("Hello.", "Hello. What is dog's favourite food, question?")
    rocky.idle()
    rocky.script({"when": "favourite food", **extracting("fact", "My dog's food is cheese")})
    rocky.teach("Cheese.")
    assert rocky.facts == ["My dog's food is cheese"]


def test_a_fact_from_the_console_stays_as_written_and_supersedes(rocky):
    rocky.teach("I live in Leeds.")
    rocky.script(CHANGED)
    rocky.memory.facts.add("I live in York, as of today!")
    rocky.idle()
    assert rocky.facts == ["I live in York, as of today!"]
    assert (len(rocky.memory.facts.all(past=True)), rocky.memory.unsettled()) == (2, 0)


def test_a_fact_from_the_console_closes_the_question_that_it_answers_and_no_other(rocky):
    rocky.teach("What is pizza?")
    before = set(rocky.questions)
    rocky.memory.facts.add("Pizza is a flat bread")
    rocky.idle()
    assert before - set(rocky.questions) == {"What is pizza?"}


def test_a_long_list_is_taken_as_all_true_at_once(rocky):
    rocky.script(CHANGED)
    with rocky.memory.database.change():
        for number in range(50):
            rocky.memory.facts.add(f"Crate {number} is full")
    rocky.idle()
    assert (len(rocky.facts), rocky.memory.unsettled()) == (50, 0)


def test_his_name_is_no_part_of_a_fact_unless_it_is_told_of(rocky):
    rocky.teach("We sail on Sundays, Rocky.", "My tortoise is called Rocky.")
    assert rocky.facts == ["We sail on Sundays", "My tortoise is called Rocky"]
