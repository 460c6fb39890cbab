"""Games and speaking first, where they meet the memory. rocky_skills tests their rules."""

import random
from datetime import date

import pytest

from rocky_brain.skills.household import KnownHousehold
from rocky_skills.builtin.speaking_first import Plan
from rocky_skills.games.catalogue import game_skills

DAY = 86_400
LESSONS = ["Otters eat fish", "Owls hunt at night", "My bike is green"]


@pytest.fixture
def rocky(start_rocky):
    rocky = start_rocky()
    rocky.mind.skills.add(*game_skills(rocky.mind.skills.matcher, None, random.Random(0)))
    return rocky


def told(rocky, person, *facts):
    return [rocky.memory.facts.add(each, person=person) for each in facts]


@pytest.mark.parametrize(
    ("heard", "game"),
    [
        ("I'm thinking of an animal and you have to work out which.", "guess_my_animal"),
        ("Fancy a round of twenty questions?", "twenty_questions"),
        ("Test me on the stuff I've taught you.", "quiz"),
        ("Let's make up a story, you do a bit and I do a bit.", "story"),
        ("You play some notes and I'll try and sing them back.", "copy_my_chord"),
    ],
)
def test_a_game_is_asked_for_in_any_wording(rocky, heard, game):
    assert rocky.hear(heard).tools == [game]
    assert rocky.mind.skills.holds_floor


def test_a_quiz_holds_no_secret_and_nothing_of_another_person(rocky):
    told(rocky, "Ana", *LESSONS, "My bank password is walrus")
    told(rocky, "Ben", "My van is silver")
    said = rocky.hear("Quiz me.", speaker="Ana").text
    assert "3 questions" in said
    assert rocky.hear("I give up", "Good.", speaker="Ben").tools == []
    said += "".join(rocky.hear("I give up", speaker="Ana").text for _ in LESSONS)
    assert "green" in said
    assert not any(word in said for word in ("password", "van"))


def test_a_wrong_answer_is_not_kept_and_a_lesson_in_a_game_is(rocky):
    rocky.hear("Guess my animal.")
    rocky.hear("Cows eat grass.")
    rocky.hear("A duck.")
    rocky.hear("It has a beak.")
    rocky.hear("Yes it does.")
    rocky.hear("By the way, my aunt lives in Peru.", "Good.")
    assert rocky.pending == [
        "Cows eat grass.",
        "A duck has a beak.",
        "By the way, my aunt lives in Peru.",
    ]
    assert rocky.mind.skills.due().arguments["line"].startswith("Back to our game.")


@pytest.mark.parametrize("heard", ["Stop.", "I'm going to bed.", "Forget about my bike."])
def test_he_does_not_come_back_to_a_game_after(rocky, heard):
    told(rocky, "", *LESSONS)
    rocky.hear("Guess my animal.")
    rocky.hear(heard)
    assert rocky.mind.skills.due() is None


def test_only_a_persons_own_plan_that_is_past_and_no_secret_is_asked_about(rocky):
    household = KnownHousehold(rocky.memory, rocky.services.intents)
    *_, secret = told(
        rocky,
        "Ana",
        "My exam is on 13 March 2031",
        "I lost my hat on 12 March 2031",
        "My party is on 23 March 2031",
        "My date is on 13 March 2031",
    )
    rocky.memory.facts.mark_private(secret.id)
    rocky.clock.now += DAY
    assert household.plans("Ana", 3) == []
    rocky.clock.now += DAY
    assert household.plans("Ana", 3) == [Plan("My exam is", date(2031, 3, 13))]
    assert household.plans("Ben", 3) == household.plans("a guest", 3) == []
