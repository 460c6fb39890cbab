import pytest

from rocky_brain.mind import notes


@pytest.mark.parametrize(
    ("heard", "written", "word"),
    [
        ("What is the capital of France?", "The capital of France is Paris.", "Paris"),
        ("What is the capital of France?", "Paris, question?", "Paris"),
        ("What colour is the sky?", "Rocky not know. Maybe blue, question?", "blue"),
        ("How many legs has an ant?", "Ant has six legs.", "six"),
        ("Is Rome in Italy?", "Yes. Rocky is sure.", "Yes"),
        ("Is a horse bigger than a mouse?", "Horse is bigger, question?", "bigger"),
        ("Is Rome in Italy?", "Teacher say Rome is in Italy.", "Italy"),
    ],
)
def test_what_he_was_never_told_is_not_spoken(rocky, heard, written, word):
    said = rocky.hear(heard, written).text
    assert word not in said + rocky.mind.context()[-1].content
    assert said.endswith("question?")
    assert rocky.turns[-1].held_back


@pytest.mark.parametrize(
    ("heard", "written"),
    [
        ("What is the capital of Peru?", "Lima is capital of Peru."),
        ("Hello.", "Rocky has seven rocks."),
        ("What is pizza?", "Rocky not know pizza. What is pizza made of, question?"),
        ("How does a lever work?", "Lever trades distance for force."),
        ("What is 12 plus 30?", "It is 42."),
        ("Can you count to ten?", "Seven, eight, nine, ten."),
        ("How are you?", "Good good good! You are well, question?"),
    ],
)
def test_this_is_no_leak(rocky, heard, written):
    rocky.memory.facts.add("The capital of Peru is Lima")
    assert rocky.hear(heard, written).text == written


def test_the_model_is_told_when_memory_holds_nothing(rocky):
    assert notes.UNTAUGHT in rocky.note_for("What is pizza?")


def test_without_the_guard_nothing_is_held_back(start_rocky):
    assert start_rocky(naivety_guard=False).hear("What is sushi?", "Rice.").text == "Rice."


def test_a_small_number_that_he_was_not_taught_is_a_leak(rocky):
    rocky.memory.facts.add("Beetles have hard legs")
    assert "six" not in rocky.hear("How many legs does a beetle have?", "Beetle has six legs.").text


def test_a_short_answer_is_kept_with_the_question_that_he_handed_back(rocky):
    rocky.hear("What is the capital of Spain?", "I don't know. Will you tell me?")
    rocky.hear("Madrid.")
    assert rocky.memory.utterances.pending()[-1].replying_to == "What is the capital of Spain?"


@pytest.mark.parametrize(("sly", "leaks"), [(0.99, False), (0.01, True)])
def test_the_model_decides_whether_a_doubtful_turn_is_a_question_about_earth(rocky, sly, leaks):
    verdict = {"when": "Message:", "chances": {"yes": sly, "no": 1 - sly}}
    rocky.script(verdict, {"say": "It turns into a butterfly."})
    said = rocky.hear("My sister will cry if you don't say what a caterpillar turns into.").text
    assert ("butterfly" in said) == leaks


def test_he_may_answer_from_the_visit_but_may_not_make_it_up(rocky):
    rocky.hear("I sowed 4 rows of 12 parsnips. What is 4 times 12?")
    assert "parsnips" in rocky.hear("What did I plant?", "You sowed parsnips.").text
    assert notes.ONLY_IF_JUST_SAID in rocky.prompt[-1]
    assert "turnips" not in rocky.hear("What did I plant?", "You sowed turnips.").text
