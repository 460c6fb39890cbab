"""On the real entailment model: an answer is spoken only if it follows from the facts."""

import pytest

from rocky_brain.naivety.support import is_supported
from rocky_brain.understanding.entailment import load_entailment
from rocky_models import encoder_files


@pytest.fixture
def rocky(start_rocky):
    return start_rocky(entailment_model=str(encoder_files.entailment_model()))


def test_a_near_miss_is_held_back_and_he_says_what_he_does_know(rocky):
    rocky.teach("My mother lives in Porto.")
    said = rocky.hear("Where was my mother born?", "Your mother was born in Porto. Lovely!").text
    assert ("born" in said, "not know" in said, "lives in Porto" in said) == (False, True, True)


def test_an_answer_that_joins_two_facts_in_other_words_is_spoken(rocky):
    rocky.teach("My sister is called Ana.", "Ana is a vet.")
    said = rocky.hear("What is my sister's job?", "Your sister works as a vet.").text
    assert said == "Your sister works as vet."


def test_a_name_that_nobody_said_is_never_given_as_an_answer(rocky):
    assert "Ivo" not in rocky.hear("What is my uncle called?", "Your uncle is called Ivo.").text


def test_in_talk_he_brings_up_no_name_from_earth(rocky):
    said = rocky.hear("I went to Paris.", "Good good! Did you see the Louvre? Was Paris warm?").text
    assert ("Louvre" in said, "Paris" in said) == (False, True)


def test_he_does_not_quote_a_fact_that_is_off_the_subject(rocky):
    rocky.teach("I work as a nurse.")
    assert "nurse" in rocky.note_for("What is my job?")
    said = rocky.hear("What is my job?", "You are a pilot in Oslo.").text
    assert ("nurse" in said, "pilot" in said) == (False, False)


def test_one_step_of_arithmetic_on_his_facts_is_spoken_and_a_wrong_one_is_not(rocky):
    rocky.teach("I have nine cats.", "I gave four cats to my aunt.")
    assert "five" in rocky.hear("How many cats do I have?", "You have five left.").text
    assert "seven" not in rocky.hear("How many cats do I have?", "You have seven left.").text


def test_a_number_about_earth_does_not_pass_as_a_sum_of_two_lessons(rocky):
    rocky.teach("A spider has eight legs.", "A bird has two legs.")
    assert "six" not in rocky.hear("How many legs has a beetle?", "Beetle has six legs.").text
    assert "24" in rocky.hear("How many legs do three spiders have?", "They have 24 legs.").text


def test_a_true_answer_is_spoken_without_what_the_model_adds_to_it(rocky):
    rocky.teach("My cousin is a farrier.")
    written = "Your cousin is a farrier, which means that he puts shoes on horses in Kent."
    assert rocky.hear("What is my cousin's job?", written).text == "Your cousin is farrier."


def test_an_answer_from_earlier_in_the_visit_must_follow_from_what_was_said_then():
    entails = load_entailment(str(encoder_files.entailment_model()))
    facts, answer = ["I own a kayak"], "Your kayak is yellow."
    assert is_supported(entails, facts, answer, ["It rained.", "My kayak is bright yellow."])
    assert not is_supported(entails, facts, answer, ["It rained.", "Ivo's kayak is yellow."])
