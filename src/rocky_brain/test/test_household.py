"""Who a turn belongs to. The voices are drawn from the model by which they are compared."""

from datetime import timedelta

import numpy as np
import pytest

from rocky_brain.memory.people import GUEST
from rocky_people.voice import Voice
from rocky_people.voice_space import voice_space
from rocky_skills import skill
from rocky_skills.store import Store

ASKS = "Who are you"


class Person:
    def __init__(self, seed):
        self._chance = np.random.default_rng(seed)
        self._usual = self._chance.normal(0, np.sqrt(voice_space().spread))

    def __call__(self, seconds=3.0):
        vector = self._chance.normal(self._usual, 0.4)
        return Voice(voice_space().encoder, tuple(vector), seconds)


DANIEL, MAYA, SAM = map(Person, range(3))


def say(rocky, text, person=None, **more):
    """Returns the reply."""
    said = rocky.hear(text, "Good.", voice=person and person(), **more)
    rocky.idle()
    return said.text


def owners(rocky):
    return {fact.text: fact.person for fact in rocky.memory.facts.all()}


def names(rocky):
    return [each.name for each in rocky.memory.people.all()]


@pytest.fixture
def met(rocky):
    say(rocky, "My name is Daniel.", DANIEL)
    say(rocky, "My name is Maya.", MAYA)
    return rocky


def test_until_someone_is_introduced_no_voice_is_kept_or_asked_about(rocky):
    assert ASKS not in say(rocky, "I keep bees.", DANIEL) + say(rocky, "I ride horses.", MAYA)
    assert (set(owners(rocky).values()), rocky.memory.people.voiceprints()) == ({""}, {})


def test_each_keeps_their_own_name_and_facts(met):
    say(met, "I keep bees.", DANIEL)
    say(met, "I ride horses.", MAYA)
    assert met.speakers[-2:] == ["Daniel", "Maya"]
    assert owners(met) == {
        "My name is Daniel": "Daniel",
        "My name is Maya": "Maya",
        "I keep bees": "Daniel",
        "I ride horses": "Maya",
    }


def test_a_new_voice_is_asked_once_and_its_words_are_no_members(met):
    assert ASKS in say(met, "I play chess.", SAM)
    assert ASKS not in say(met, "I like trains.", SAM)
    assert (owners(met)["I play chess"], met.speakers[-1]) == (GUEST, "")
    assert list(met.memory.people.voiceprints()) == ["Daniel", "Maya"]


def test_the_answer_to_his_question_names_the_voice_and_what_it_had_said(met):
    say(met, "I play chess.", SAM)
    say(met, "Sam.", SAM)
    assert (owners(met)["I play chess"], met.speakers[-1]) == ("Sam", "Sam")
    assert met.memory.people.voiceprints()["Sam"].seconds == 6


def test_a_member_who_answers_for_a_guest_gets_neither_their_name_nor_their_words(met):
    say(met, "I play chess.", SAM)
    say(met, "Sam.", MAYA)
    assert (names(met), owners(met)["I play chess"]) == (["Daniel", "Maya"], GUEST)


@pytest.mark.parametrize(("voice", "taken_for"), [(MAYA, "Maya"), (SAM, "")])
def test_giving_anothers_name_does_not_make_a_voice_theirs(met, voice, taken_for):
    before = met.memory.people.voiceprints()["Daniel"]
    say(met, "It's Daniel again.", voice)
    assert (met.speakers[-1], met.memory.people.voiceprints()["Daniel"]) == (taken_for, before)


def test_a_misheard_name_is_put_right_by_saying_so(rocky):
    say(rocky, "I'm Meyer.", MAYA)
    say(rocky, "No, I'm Maya.", MAYA)
    assert names(rocky) == ["Maya"]


def test_a_typed_introduction_lasts_until_the_next_or_the_end_of_the_visit(rocky):
    for line in ("I keep bees.", "My name is Daniel.", "My name is Maya.", "I ride horses."):
        say(rocky, line)
    say(rocky, "I play chess.", speaker="Sam")
    say(rocky, "I like trains.")
    rocky.idle(86_400)
    say(rocky, "I own a van.")
    assert list(owners(rocky).values()) == "Daniel Daniel Maya Maya Sam Maya Daniel".split()


def test_a_forgotten_member_is_a_guest_and_their_reminders_go(met, home):
    skills = Store(home)
    skills.add_wake("remind", {}, "Maya", timedelta(hours=1))
    met.memory.forget_person("Maya")
    assert ASKS in say(met, "I ride horses.", MAYA)
    assert skills.wakes() == []


@pytest.mark.parametrize("words", ["I'm tired.", "This is my friend Sam.", "I like tea."])
def test_ordinary_talk_costs_no_question_to_the_model(rocky, words):
    rocky.hear(words, "Good.")
    assert [each for each in rocky.server.requests if "name" in str(each.get("format"))] == []


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("I'm Ben's mother.", "Ben"),
        ("I'm Maya.", "Olga"),
        ("I'm Rocky.", "Rocky"),
        ("I'm R2.", "R2"),
    ],
)
def test_the_model_cannot_give_a_name_that_is_not_the_speakers(rocky, words, name):
    rocky.script({"off_path": True, "say": f'{{"name": "{name}"}}'})
    rocky.hear(words)
    assert names(rocky) == []


def test_a_name_given_as_the_answer_to_a_skill_is_no_introduction(met):
    @skill("ask a riddle", ["Ask me the riddle."])
    async def riddle(turn):
        return f"You say: {await turn.ask('Who is the teacher?')}"

    met.mind.skills.add(riddle, built_in=False)
    met.hear("Ask me the riddle.")
    assert "Emma" in met.hear("My name is Emma.").text
    assert names(met) == ["Daniel", "Maya"]
