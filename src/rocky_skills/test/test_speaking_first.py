from dataclasses import replace
from datetime import date, time

import pytest

from rocky_common.errors import RockyError
from rocky_skills.builtin.speaking_first import Conditions, Plan, SpeakingFirst, is_quiet

YESTERDAY = date(2031, 3, 11)


class Home:
    def __init__(self, table):
        self.table, self.known, self.planned = table, ["Ana"], {}
        self.conditions = Conditions(allowed=True, quiet_hours="21:00-08:00", absence=1800)
        self.restart()

    def restart(self):
        self.first = SpeakingFirst(self.table.runner, self, lambda: self.conditions)

    def names(self):
        return self.known

    def plans(self, speaker, days):
        return [Plan(text, YESTERDAY) for text in self.planned.get(speaker, [])]

    def asked_about(self, speaker, plan):
        pass

    def passes(self, seconds, *, face=False):
        said = ""
        for _ in range(seconds):
            self.table.now += 1
            self.first.tick(sees_face=face)
            said += self.table.own_turn()
        return said

    def arrival(self, after=1900):
        self.passes(1)
        self.table.now += after
        return self.passes(5, face=True)

    def talk(self, speaker):
        self.first.heard(speaker, was_talk=True)
        return self.passes(20)


@pytest.fixture
def home(table):
    return Home(table)


def test_he_greets_a_face_after_an_absence_and_tells_it_no_fact(home):
    home.planned["Ana"] = ["My exam is"]
    assert home.arrival(after=60) == ""
    assert home.arrival() == "[happy] Good morning! Is that you, Ana?"


def test_he_never_speaks_twice_unanswered_even_after_a_restart(home):
    assert home.arrival()
    home.restart()
    assert home.arrival() == ""
    home.talk("Ana")
    assert home.arrival()


def test_he_speaks_first_at_most_three_times_a_day(home):
    greeted = [bool(home.arrival() + home.talk("Ana")) for _ in range(5)]
    assert greeted == [True] * 3 + [False] * 2


def test_he_greets_nobody_while_he_knows_nobody(home):
    home.known = []
    assert home.arrival() == ""


@pytest.mark.parametrize("change", [{"allowed": False}, {"quiet_hours": "09:00-12:00"}])
def test_he_is_silent_when_switched_off_and_in_quiet_hours(home, change):
    home.planned["Ana"] = ["My exam is"]
    home.conditions = replace(home.conditions, **change)
    assert home.arrival() + home.talk("Ana") == ""


@pytest.mark.parametrize(
    ("plan", "question"),
    [
        ("My exam is", "How did your exam go yesterday?"),
        ("I have a job interview", "How did your job interview go yesterday?"),
        ("I am going to the zoo", "You were going to the zoo yesterday. How did it go?"),
    ],
)
def test_he_asks_once_how_a_plan_went_and_only_its_owner(home, plan, question):
    home.planned["Ana"] = [plan]
    assert home.talk("Ben") == ""
    assert home.talk("Ana").endswith(question)
    assert home.talk("Ana") == ""


def test_he_does_not_ask_after_someone_else_has_spoken(home):
    home.planned["Ana"] = ["My exam is"]
    home.first.heard("Ana", was_talk=True)
    home.table.now += 13
    home.first.tick(sees_face=False)
    home.first.heard("Ben", was_talk=False)
    assert home.table.own_turn() == ""


def test_quiet_hours_may_span_midnight_and_bad_ones_are_named():
    assert [is_quiet("21:00-08:00", time(hour)) for hour in (7, 8, 20, 21)] == [1, 0, 0, 1]
    assert not is_quiet("", time(3))
    with pytest.raises(RockyError, match="must look like 21:00-08:00"):
        is_quiet("nights", time(3))
