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


def move(table, words):
    request = table.runner.request(words, "")
    arguments = table.run(reminder_list.move_reminder.read(request))
    return reply(table, reminder_list.move_reminder, **arguments)


def due(table):
    return [f"{datetime.fromtimestamp(x.due):%a %H:%M}" for x in table.runner.store.wakes()]


@pytest.mark.parametrize(
    ("words", "moved_to"),
    [
        ("Actually, make that half past five.", "Thu 17:30"),
        ("No, I meant six, not five.", "Thu 18:00"),
        ("Change it from five to six, please.", "Thu 18:00"),
        ("Move the reminder to call Gran to quarter to six.", "Thu 17:45"),
        ("Make it eight in the morning.", "Thu 08:00"),
        ("Move it to Saturday.", "Sat 17:00"),
        ("Make that Friday at four instead.", "Fri 16:00"),
        ("Push the reminder back an hour.", "Thu 18:00"),
        ("Make it ten minutes earlier.", "Thu 16:50"),
        ("Remind me in twenty minutes instead.", "Wed 10:20"),
    ],
)
def test_a_reminder_moves_and_keeps_what_is_not_said(table, words, moved_to):
    reminder = {"text": "to call Gran", "repeats": "", "by": ""}
    table.runner.store.add_wake(RING, reminder, "", datetime(2031, 3, 13, 17))
    assert move(table, words).startswith("The reminder to call Gran is now due")
    assert due(table) == [moved_to]


@pytest.mark.parametrize(
    ("words", "moved_to"),
    [("Add five minutes to the timer.", "Wed 10:25"), ("Make it ten minutes.", "Wed 10:10")],
)
def test_a_timer_is_lengthened_or_begun_again(table, words, moved_to):
    timer = {"text": "bread", "timer": "20 minutes"}
    table.runner.store.add_wake(RING, timer, "", timedelta(minutes=20))
    move(table, words)
    assert due(table) == [moved_to]


def test_among_several_he_asks_before_he_moves_the_newest(table):
    for text, hour in (("to call Gran", 17), ("about the bins", 16)):
        reminder = {"text": text, "repeats": "", "by": ""}
        table.runner.store.add_wake(RING, reminder, "", datetime(2031, 3, 12, hour))
    assert move(table, "Make that six.") == "Do you mean the reminder about the bins?"
    assert (table.hear("No."), due(table)) == ("I move nothing.", ["Wed 16:00", "Wed 17:00"])
    assert "has passed" in move(table, "Move the one about Gran to nine in the morning.")
    move(table, "Make that six.")
    table.hear("Yes.")
    assert due(table) == ["Wed 17:00", "Wed 18:00"]
