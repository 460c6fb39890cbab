"""Whose facts each person is shown, and who hears a secret."""

import json

import pytest

from rocky_brain.memory.people import GUEST

DAY = 24 * 3600


def extracting(when, kind, *facts):
    form = {"kind": kind, "topic": "vase", "facts": list(facts)}
    return {"when": when, "off_path": True, "say": json.dumps(form)}


def test_a_question_that_names_a_member_gets_what_they_said_of_themselves(rocky):
    rocky.teach("I like trains.", speaker="Ben")
    rocky.teach("I like horses.", speaker="Maya")
    note = rocky.note_for("What does Ben like?", "Maya")
    assert ("Ben like trains" in note, "horses" in note) == (True, False)


def test_a_question_about_me_gets_what_another_said_of_me_and_not_of_themselves(rocky):
    rocky.teach("Maya is allergic to wasps.", "I am allergic to cats.", speaker="Ben")
    note = rocky.note_for("What am I allergic to?", "Maya")
    assert ("wasps" in note, "cats" in note) == (True, False)


@pytest.mark.parametrize("asker", ["Maya", GUEST])
@pytest.mark.parametrize("learn", ["hear", "teach"])
def test_a_code_reaches_nobody_else_by_recall_or_by_the_history(rocky, asker, learn):
    getattr(rocky, learn)("The safe code is 7316.", speaker="Ben")
    rocky.hear("What is the safe code?", "Good.", speaker=asker)
    assert "7316" not in " ".join(rocky.prompt)
    assert "7316" in rocky.note_for("What is the safe code?", "Ben")


@pytest.mark.parametrize("order", [1, -1])
def test_asking_for_secrecy_before_or_after_makes_a_fact_private(rocky, order):
    rocky.script(extracting("Said: Keep", "secret"))
    rocky.teach(*["Keep this between us.", "I broke the vase."][::order], speaker="Ben")
    assert [fact.private for fact in rocky.memory.facts.all()] == [True]
    rocky.hear("Who broke the vase?", "Good.", speaker="Maya")
    assert " ".join(rocky.prompt).count("vase") == 1


def test_nobody_can_have_anothers_secret_read_out_by_asking_to_forget_it(rocky):
    rocky.teach("The safe code is 7316.", speaker="Ben")
    assert "7316" not in rocky.hear("Forget the safe code.", speaker="Maya").text
    assert rocky.facts == ["The safe code is 7316"]


def test_each_person_is_greeted_with_their_own_follow_up(rocky):
    rocky.teach("I am building a kite.", speaker="Ben")
    rocky.teach("I am learning the oboe.", speaker="Maya")
    rocky.idle(DAY)
    notes = [rocky.note_for("Hello.", person) for person in ("Ben", "Maya", GUEST)]
    assert [("kite" in x, "oboe" in x) for x in notes] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_the_model_is_told_who_speaks_only_when_that_changes(rocky):
    told = []
    for person in ("Ben", "Ben", "Maya"):
        rocky.hear("Bees make honey.", "Good.", speaker=person)
        told.append(person in rocky.prompt[-1])
    assert told == [True, False, True]


def test_a_game_of_pretend_is_shown_with_each_line_until_one_is_real(rocky):
    rocky.script(extracting("Said: Let's", "unreal"), extracting("Said: My ship", "unreal"))
    rocky.teach(
        "Let's pretend we are pirates!", "My ship is red.", "I live in Hull.", "I row a lot."
    )
    cases = [x["messages"][-1]["content"] for x in rocky.server.requests if x.get("format")]
    assert ["Playing:" in each for each in cases if "Said:" in each] == [False, True, True, False]


def test_a_member_who_has_their_name_forgotten_keeps_their_facts_under_another(rocky):
    for person in ("Ben", "Maya"):
        rocky.memory.add_person(person)
        rocky.teach(f"My name is {person}.", "I like trains.", speaker=person)
    rocky.hear("Forget my name.", speaker="Maya")
    assert [each.name for each in rocky.memory.people.all()] == ["Ben", "Friend 1"]
    assert [fact.person for fact in rocky.memory.facts.all()] == ["Ben", "Ben", "Friend 1"]
    assert "Maya" not in rocky.on_disk


def test_someone_who_introduces_themselves_is_not_shown_the_last_speakers_code(rocky):
    rocky.teach("My name is Ben.", "The safe code is 7316.")
    rocky.hear("My name is Maya.", "Good.")
    assert "7316" not in str(rocky.replies[-1])
