from datetime import datetime, timedelta

import pytest

from rocky_skills.builtin import reminder_list
from rocky_skills.matcher import Call
from rocky_skills.store import RING


def reply(table, skill, **arguments):
    table.said = []
    table.run(table.runner.perform(Call(skill, {"kind": "", **arguments}), table))
    return " ".join(table.said)


def test_the_time_left_on_a_timer_is_right_when_the_clocks_go_forward(table, zone):
    zone("GMT0BST,M3.5.0/1,M10.5.0")
    table.now = datetime(2031, 3, 30, 0, 50).timestamp()
    timer = {"text": "bread", "timer": "20 minutes"}
    table.runner.store.add_wake(RING, timer, "", timedelta(minutes=20))
    assert reply(table, reminder_list.list_reminders) == "Bread timer, with 20 minutes to go."


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ("Cancel the reminder to call the dentist.", "Shall I cancel that?"),
        ("Cancel tomorrow's dentist reminder.", "Shall I cancel that?"),
        ("Cancel the reminder about Gran.", "I cancelled the reminder to call Gran."),
        ("I saw her, so cancel the one to call Gran.", "I cancelled the reminder to call Gran."),
    ],
)
def test_one_shared_word_cancels_nothing_unasked(table, words, ending):
    reminder = {"text": "to call Gran", "repeats": "", "by": ""}
    table.runner.store.add_wake(RING, reminder, "", datetime(2031, 3, 13, 9))
    assert reply(table, reminder_list.cancel_reminder, words=words).endswith(ending)
