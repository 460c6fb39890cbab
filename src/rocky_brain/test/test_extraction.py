"""Code keeps a model from storing what nobody said."""

import asyncio

import pytest

from rocky_brain.intents.encoder import SharedEncoder
from rocky_brain.learning.extraction import extract
from rocky_brain.memory.utterances import Utterance
from rocky_brain.understanding.intent import IntentReader


class Jobs:
    def __init__(self, answer):
        self.answer, self.cases = answer, []

    async def fill_in(self, _, case, *__):
        self.cases.append(case)
        return self.answer


@pytest.fixture(scope="module")
def lasting(embedder):
    intents = IntentReader(SharedEncoder(embedder))

    def run(said, jobs, before=""):
        return asyncio.run(extract(jobs, intents, Utterance(1, said, "", "", 0), before)).lasting

    return run


def writing(*facts):
    return Jobs({"kind": "fact", "topic": "", "facts": list(facts)})


def test_a_fact_that_nobody_said_is_dropped(lasting):
    assert lasting("I live in Leeds.", writing("I keep bees", "I live in Leeds")) == [
        "I live in Leeds"
    ]


def test_the_line_before_is_not_learned_a_second_time(lasting):
    jobs = writing("I have a green newt", "I live in Leeds")
    assert lasting("I live in Leeds.", jobs, "I have a green newt") == ["I live in Leeds"]


def test_a_question_is_never_a_fact(lasting):
    assert lasting("Is my cat black?", writing("My cat is black")) == []


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("My locker number is 4471", "My locker number is 4417"),
        ("My freezer is at -18 degrees", "My freezer is at 18 degrees"),
        ("My freezer is at minus 18 degrees", "My freezer is at 18 degrees"),
    ],
)
def test_a_garbled_number_gives_way_to_the_words_as_they_were_said(lasting, said, written):
    assert lasting(said, writing(written)) == [said]


def test_a_statement_survives_an_answer_that_cannot_be_read(lasting):
    assert lasting("I live in Leeds.", Jobs({})) == ["I live in Leeds"]
    assert lasting("Good morning to you!", Jobs({})) == []


@pytest.mark.parametrize("facts", [None, 7, "I row", [None, {}, "", "…"]])
def test_an_answer_of_the_wrong_shape_stores_nothing_of_its_own(lasting, facts):
    jobs = Jobs({"kind": "fact", "topic": None, "facts": facts})
    assert set(lasting("I live in Leeds.", jobs)) <= {"I live in Leeds"}


def test_a_fact_that_begins_with_a_pronoun_stays_with_the_one_before(lasting):
    said = "I have a newt. He eats worms"
    assert lasting(said, writing("I have a newt", "He eats worms")) == [said]


def test_all_of_a_long_speech_is_put_to_the_model_in_parts(lasting):
    lines, jobs = [f"Crate {number} holds bolts." for number in range(60)], writing()
    lasting(" ".join(lines), jobs)
    assert len(jobs.cases) > 1
    assert [line for line in lines if line not in " ".join(jobs.cases)] == []
