"""Code keeps a model from storing what nobody said."""

import asyncio

import pytest

from rocky_brain.intents.encoder import SharedEncoder
from rocky_brain.learning.extraction import Extractor
from rocky_brain.memory.utterances import Utterance
from rocky_brain.understanding.entailment import load_entailment
from rocky_brain.understanding.intent import IntentReader
from rocky_models import encoder_files


class Jobs:
    def __init__(self, *answers, real=0.0):
        self.answers, self.real, self.cases = answers, real, []

    async def choose(self, *_):
        return {"yes": self.real}

    async def fill_in(self, _, case, *__):
        self.cases.append(case)
        return self.answers[min(len(self.cases), len(self.answers)) - 1]


@pytest.fixture(scope="module")
def lasting(embedder):
    intents = IntentReader(SharedEncoder(embedder))
    entails = load_entailment(str(encoder_files.entailment_model()))

    def run(said, jobs, before=""):
        found = Extractor(jobs, intents, entails).extract(Utterance(1, said, "", "", 0), before, "")
        return asyncio.run(found).lasting

    return run


def form(*facts):
    return {"kind": "fact" if facts else "chat", "topic": "", "facts": list(facts)}


def writing(*facts):
    return Jobs(form(*facts))


@pytest.mark.parametrize(("real", "kept"), [(0.95, ["I row on Fridays"]), (0.4, [])])
def test_a_statement_taken_for_chat_gets_a_second_opinion(lasting, real, kept):
    jobs = Jobs(form(), form("I row on Fridays"), real=real)
    assert lasting("I row on Fridays.", jobs) == kept


def test_a_new_subject_that_was_hung_on_the_line_before_is_asked_again_alone(lasting):
    jobs = Jobs(form("I play golf on Friday"), form("My dentist visit is on Friday"))
    said = "It's Monday, no, wait, sorry, Friday, my dentist visit."
    assert lasting(said, jobs, "I play golf on Sundays") == ["My dentist visit is on Friday"]
    assert ["golf" in each for each in jobs.cases] == [True, False]


def test_the_words_of_another_are_put_in_quotation_marks(lasting):
    jobs = writing("Tom said that he hates olives")
    lasting("Tom said, I hate olives. As I said, my bike is red.", jobs)
    assert jobs.cases == ['Said: Tom said, "I hate olives". As I said, my bike is red.']


def test_a_fact_that_nobody_said_is_dropped(lasting):
    assert lasting("I live in Leeds.", writing("I keep bees", "I live in Leeds")) == [
        "I live in Leeds"
    ]


def test_the_line_before_is_not_learned_a_second_time(lasting):
    jobs = writing("I have a green newt", "I live in Leeds")
    assert lasting("I live in Leeds.", jobs, "I have a green newt") == ["I live in Leeds"]


def test_a_question_in_a_long_turn_does_not_become_its_own_answer(lasting):
    said = "I moved to Lyon in the spring and I love it here. Have you been to the opera there?"
    jobs = writing("I moved to Lyon in the spring", "I have been to the opera")
    assert lasting(said, jobs) == ["I moved to Lyon in the spring"]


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


def test_a_remark_among_other_sentences_is_not_kept(lasting):
    facts = ("Your boat trip sounds lovely", "I grew up in Hull")
    assert lasting("Your boat trip sounds lovely! I grew up in Hull.", writing(*facts)) == [
        facts[1]
    ]


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("Our second one sank at once", "Our second paper boat sank at once"),
        ("His uncle keeps a pub", "My uncle keeps a pub"),
    ],
)
def test_a_guess_at_what_was_meant_gives_way_to_the_words_as_they_were_said(lasting, said, written):
    assert lasting(said, writing(written)) == [said]


@pytest.mark.parametrize(
    ("before", "said", "written"),
    [
        ("My van is white", "No, sorry, it's silver.", "My van is silver"),
        ("I have a newt", "He is called Isaac.", "My newt is called Isaac"),
        ("", "We have moved to north Hull.", "I live in north Hull"),
    ],
)
def test_a_rewording_that_follows_is_kept(lasting, before, said, written):
    assert lasting(said, writing(written), before) == [written]


def test_a_correction_that_was_split_off_stays_with_what_it_corrects(lasting):
    jobs = writing("Ann lent me the ladder", ", but it was not Ann, it was Bea")
    [fact] = lasting("Ann lent me the ladder. No, it was not Ann, it was Bea.", jobs)
    assert fact == "Ann lent me the ladder, but it was not Ann, it was Bea"


def test_what_is_said_of_him_does_not_become_a_fact_about_the_speaker(lasting):
    assert lasting("You are a builder. How do I fix it?", writing("I am a builder")) == []


def test_a_name_that_was_corrected_is_not_kept_alone(lasting):
    said = "My dentist is called Ann. No, Anke"
    assert lasting(said, writing("My dentist is called Ann")) == [said]


@pytest.mark.parametrize("written", ["I keep bees", "I am a twin"])
def test_a_plain_statement_is_kept_whole_if_the_facts_leave_most_of_it_out(lasting, written):
    said = "I am a twin and I studied geology in Perth"
    assert lasting(said, writing(written), "I keep bees") == [said]
