import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_audio.listener.asides import is_aside, is_backchannel
from rocky_audio.listener.known_words import KnownWords

RARE = {"niamh", "neve", "maya", "meyer", "rockie", "raki", "ricky", "pipp", "marc", "wode"}


def known(name="Rocky", words=("Niamh", "Maya", "Marc", "Wode", "cat")):
    return KnownWords(name, words, lambda word: word.lower() not in RARE)


@pytest.mark.parametrize(
    ("name", "heard", "meant"),
    [
        ("Rocky", "Rockie, hello.", "Rocky, hello."),
        ("Rocky", "Hello, Raki.", "Hello, Rocky."),
        ("Rocky", "what time is it rocky", "what time is it Rocky"),
        ("Rocky", "Tell me Rocky what it is.", "Tell me Rocky what it is."),
        ("Pip", "Hey Pipp how are you?", "Hey Pip how are you?"),
        ("Mr Pip", "Good night, Mister Pip.", "Good night, Mr Pip."),
        ("小石", "小石你好", "小石你好"),
    ],
)
def test_his_name_is_known_by_its_sound(name, heard, meant):
    assert known(name).calls_him(heard)
    assert known(name).respelt(heard) == meant


@pytest.mark.parametrize(
    "heard",
    [
        "We crossed the Rocky Mountains.",
        "It was rocky.",
        "I met Rocky Balboa.",
        "Where is Rocky's cable?",
        "Ricky, come here.",
        "Lucky you.",
    ],
)
def test_other_uses_of_that_sound_do_not_call_him(heard):
    assert not known().calls_him(heard)


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Neve is seven.", "Niamh is seven."),
        ("Is Meyer's cat here?", "Is Maya's cat here?"),
        ("I saw Mark.", "I saw Marc."),
        ("Mark it with a mark.", "Mark it with a mark."),
        ("I saw Mia and Nev.", "I saw Mia and Nev."),
    ],
)
def test_a_taught_name_is_spelt_as_it_was_taught_and_other_words_are_left(heard, meant):
    assert known().respelt(heard) == meant


def test_two_names_that_sound_alike_both_keep_their_spelling():
    assert known(words=("Maya", "Meyer")).respelt("Ask Meyer.") == "Ask Meyer."


@given(st.text(max_size=40), st.text(max_size=8))
def test_any_text_can_be_respelt_under_any_name(text, name):
    assert bool(known(name).respelt(text)) == bool(text)


@pytest.mark.parametrize(
    "text", ["Yeah, right, I see.", "Oh wow, that's really interesting!", "Uh-huh, " * 30, "Mhm"]
)
def test_a_murmur_of_agreement_of_any_length_is_a_backchannel(text):
    assert is_backchannel(text)


@pytest.mark.parametrize(
    "text", ["Yeah, but wait.", "No.", "Huh?", "Right, why?", "That's not right.", "Yes.", "Book"]
)
def test_an_objection_a_question_or_an_answer_is_not(text):
    assert not is_backchannel(text)


def test_a_murmur_that_is_still_going_on_does_not_interrupt_him():
    assert is_aside("Yeah, right, I", "", cut_short=True)
    assert not is_aside("Yeah, but wait", "", cut_short=True)
