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
