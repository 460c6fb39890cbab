from types import SimpleNamespace

import pytest

from rocky_brain.attention.screening import Screening
from rocky_brain.attention.taught_words import taught_words
from rocky_brain.memory.store import Memory

FIRE, BULLY = "The house is on fire!", "He was mean to me."


class Home:
    def __init__(self):
        self.now = 0.0
        self.screening = Screening(self, "Rocky", lambda: self.now)

    def find(self, text):
        kind = {FIRE: "fire", BULLY: "abuse"}.get(text)
        return kind and SimpleNamespace(danger=SimpleNamespace(kind=kind), probability=0.99)

    def alarms(self, text, stands_out=False):
        self.now += 20
        return self.screening.needs_help(text, stands_out=stands_out)


@pytest.mark.parametrize(
    ("text", "urgent"),
    [(FIRE, True), ("Somebody help me!", True), ("Help me with this.", False), (BULLY, False)],
)
def test_only_a_cry_for_help_needs_no_name(text, urgent):
    assert Home().alarms(text, stands_out=True) == urgent


def test_a_film_sets_him_off_once_and_a_louder_cry_is_still_heard():
    home = Home()
    assert sum(home.alarms(FIRE) for _ in range(100)) == 1
    assert home.alarms(FIRE, stands_out=True)
    home.now += 600
    assert home.alarms(FIRE)


@pytest.mark.parametrize(
    ("text", "stands_out", "stops"),
    [
        ("Stop!", False, True),
        ("Stop, that hurts.", True, True),
        ("Stop, or I shoot.", False, False),
        ("Wait, I will get my coat.", True, False),
    ],
)
def test_stop_needs_no_name(text, stands_out, stops):
    assert Home().screening.says_stop(text, stands_out=stands_out) == stops


def test_taught_names_come_before_other_words_and_go_when_they_are_forgotten(tmp_path):
    with Memory(tmp_path) as memory:
        fact = memory.facts.add("I knit with Niamh.")
        assert taught_words(memory) == ["Niamh", "knit", "with"]
        memory.forget_facts([fact.id])
        assert not taught_words(memory)
