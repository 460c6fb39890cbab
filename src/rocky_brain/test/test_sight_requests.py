import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_brain.tools.sight_requests import asks_for_a_name, name_to_learn, side_to_look


@pytest.mark.parametrize(
    ("heard", "side"),
    [
        ("What do you see?", "ahead"),
        ("Please look around.", "ahead"),
        ("Can you look to your left, please?", "left"),
        ("look down and tell me what you see", "down"),
        ("What’s on your right?", "right"),
        ("Look, I am tired.", None),
        ("Look up the word bee.", None),
        ("What do you see in her?", None),
    ],
)
def test_a_request_to_look(heard, side):
    assert side_to_look(heard) == side


@pytest.mark.parametrize(
    ("heard", "name"),
    [
        ("This is my mug.", "mug"),
        ("Look! This is a tea pot.", "tea pot"),
        ("this is called a 茶杯", "茶杯"),
        ("Learn this: spanner", "spanner"),
        ("This is my sister Anna.", None),
        ("This is a good idea.", None),
        ("This is my mug and I bought it in Leeds.", None),
        ("This is a mug?", None),
        ("This is Howard.", None),
        ("It is a mug.", None),
    ],
)
def test_a_thing_that_is_shown(heard, name):
    assert name_to_learn(heard, seeing=True, asked=False) == name


def test_the_answer_to_his_question_names_the_thing():
    assert name_to_learn("It's a mug.", seeing=True, asked=True) == "mug"
    assert name_to_learn("It is late.", seeing=True, asked=True) is None


def test_without_pictures_only_a_plain_request_is_about_sight():
    assert name_to_learn("This is my mug.", seeing=False, asked=False) is None
    assert asks_for_a_name("What's this?", seeing=False)
    assert not asks_for_a_name("What is that?", seeing=False)
    assert not asks_for_a_name("What is this word for?", seeing=True)


@given(st.text(max_size=300))
def test_a_name_is_always_a_few_words(text):
    name = name_to_learn(f"This is my {text}", seeing=True, asked=True)
    assert name is None or 1 <= len(name.split()) <= 3
