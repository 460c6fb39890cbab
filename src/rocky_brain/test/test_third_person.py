import pytest

from rocky_brain.speech.third_person import ThirdPerson


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("I don't know, but I'm curious.", "Pip not know, but Pip is curious."),
        ("Will you teach me?", "Will you teach Pip?"),
        ("I miss my home.", "Pip miss home."),
        ("My shell is hard.", "Pip's shell is hard."),
        ("Good night, my friend.", "Good night, my friend."),
        ("I am Pip.", "I am Pip."),
        ("It is an I-beam, i.e. strong.", "It is an I-beam, i.e. strong."),
    ],
)
def test_he_calls_himself_by_his_name(written, spoken):
    assert ThirdPerson("Pip")(written) == spoken


def test_what_someone_in_a_story_says_stays_theirs_across_clauses():
    reworded = ThirdPerson("Pip")
    clauses = ['Dragon said, "Hello,', 'I am cold."', "I like him."]
    assert list(map(reworded, clauses)) == [*clauses[:2], "Pip like him."]


def test_the_model_is_shown_its_own_wording_unless_he_was_cut_off(rocky):
    assert rocky.hear("Hello.", "I like the gear.").text == "Rocky like gear."
    rocky.hear("Okay.", "Good. I like the pump.", cut_after=1)
    rocky.hear("Okay.")
    assert "I like the gear." in rocky.prompt
    assert "pump" not in str(rocky.prompt)


def test_in_an_answer_about_the_teacher_my_is_a_slip_for_your(rocky):
    rocky.memory.facts.add("My manager is Lucia")
    assert rocky.hear("Who is my manager?", "My manager is Lucia.").text == "Your manager is Lucia."


def test_we_is_the_listener_in_the_answer_and_his_own_people_after_it():
    reworded = ThirdPerson("Pip", about_listener=True)
    clauses = ["We live by our school.", "On Erid we live in tunnels."]
    assert list(map(reworded, clauses)) == ["You live by your school.", clauses[1]]
