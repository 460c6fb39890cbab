from datetime import datetime, timedelta

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given
from hypothesis import strategies as st

from rocky_skills.language import durations, names, reminder_words, times

NOW = datetime(2031, 3, 12, 10)  # a Wednesday


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        ("a thirty second timer", 30),
        ("twenty-five minutes", 1500),
        ("a ten-minute timer", 600),
        ("an hour and a half", 5400),
        ("two and a half minutes", 150),
        ("1 hour and 10 minutes", 4200),
        ("half an hour", 1800),
        ("three quarters of an hour", 2700),
        ("1.5 hours", 5400),
        ("five minutes, no, make it six minutes", 360),
        ("no time at all", None),
        ("0 seconds", None),
        ("9999999999999999999 weeks", None),
    ],
)
def test_a_length_of_time(words, seconds):
    assert durations.found_in(words) == (seconds and timedelta(seconds=seconds))


@given(st.integers(1, 3599))
def test_he_understands_any_length_as_he_says_it(seconds):
    assert durations.found_in(durations.spoken(timedelta(0, seconds))) == timedelta(0, seconds)


@pytest.mark.parametrize(
    ("words", "due", "repeats"),
    [
        ("at nine tomorrow", "03-13 09:00", ""),
        ("at nine", "03-12 21:00", ""),
        ("at eleven", "03-12 11:00", ""),
        ("tomorrow at three", "03-13 15:00", ""),
        ("at seven thirty p.m.", "03-12 19:30", ""),
        ("at seven oh five pm", "03-12 19:05", ""),
        ("at 6.45am", "03-13 06:45", ""),
        ("at 17:20", "03-12 17:20", ""),
        ("at quarter to one", "03-12 12:45", ""),
        ("at quarter to twelve in the morning", "03-12 11:45", ""),
        ("at ten to twelve tonight", "03-12 23:50", ""),
        ("at ten past four", "03-12 16:10", ""),
        ("tonight at half eight", "03-12 20:30", ""),
        ("at midnight", "03-13 00:00", ""),
        ("tonight at midnight", "03-13 00:00", ""),
        ("on Friday morning", "03-14 09:00", ""),
        ("next Wednesday at noon", "03-19 12:00", ""),
        ("on the third of March at 2 pm", "03-03 14:00", ""),
        ("on April 2nd", "04-02 09:00", ""),
        ("on the first", "04-01 09:00", ""),
        ("in two days at eight in the evening", "03-14 20:00", ""),
        ("every night at nine", "03-12 21:00", "every day"),
        ("every weekday at eight", "03-13 08:00", "every weekday"),
        ("Monday to Friday at 7:45", "03-13 07:45", "every weekday"),
        ("on Mondays and Thursdays at five", "03-13 17:00", "every Monday and Thursday"),
        ("every two hours", "03-12 12:00", "every 2 hours"),
        ("every month on the 20th", "03-20 09:00", "every month"),
        ("every month on the 12th", "04-12 09:00", "every month"),
        ("every year on March 12th", "03-12 09:00", "every year"),
    ],
)
def test_a_time_is_the_next_one_that_fits(words, due, repeats):
    when, rest = times.found_in(f"Remind me {words} to buy 2 eggs.", NOW)
    assert (f"{when.due:%m-%d %H:%M}", when.repeats) == (due, repeats)
    assert (when.due > NOW, rest) == (True, "Remind me to buy 2 eggs.")


def test_a_monthly_reminder_falls_on_the_last_day_of_a_month_that_is_too_short():
    when, _ = times.found_in("every month on the 30th", datetime(2031, 1, 5))
    february = rrulestr(when.rule, dtstart=when.due).after(when.due)
    march = rrulestr(when.rule, dtstart=february).after(february)
    assert [f"{each:%m-%d}" for each in (when.due, february, march)] == ["01-30", "02-28", "03-30"]


@pytest.mark.parametrize(
    "subject",
    ["to book a table for tonight", "that the meeting is at 3", "to send the weekly report"],
)
def test_a_time_in_the_subject_does_not_move_a_reminder(subject):
    found = times.found_in(f"Remind me in ten minutes {subject}.", NOW)
    assert found == (times.When(timedelta(minutes=10)), f"Remind me {subject}.")


def test_an_alarm_is_for_the_morning_and_a_wait_is_kept_as_one():
    assert times.found_in("at six", NOW, waking=True)[0].due == datetime(2031, 3, 13, 6)
    assert times.found_in("in ten minutes", NOW)[0].due == timedelta(minutes=10)
    assert times.found_in("to buy flowers for 2 people", NOW)[0] is None


@given(st.datetimes(datetime(2031, 3, 13), datetime(2032, 3, 1)))
def test_he_understands_any_time_as_he_says_it(moment):
    moment = moment.replace(second=0, microsecond=0, fold=0)
    assert times.found_in(times.spoken(moment, NOW), NOW)[0].due == moment


WORDS = "at in on every the half past to 0 7 24 31st 99 february monday night pm hours other a : ."


@given(st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join) | st.text(max_size=60))
def test_any_words_give_a_time_or_none_and_no_markup(words):
    when, rest = times.found_in(words, NOW)
    assert when is None or not when.rule or when.due > NOW
    assert not set("[]<>{}") & set(reminder_words.subject_of(f"remind me to {rest}")[1])


@pytest.mark.parametrize(
    ("words", "whom", "text"),
    [
        ("Remind me to call my mum, please.", "", "to call your mum"),
        ("Can you remind Ana that I am late?", "Ana", "that you are late"),
        ("Don't let me forget my recorder.", "", "about your recorder"),
        ("Remind me to ring Dr. Rao", "", "to ring Dr. Rao"),
        ("Set a reminder for the dentist.", "", "about the dentist"),
        ("Remind my daughter to floss.", "Daughter", "to floss"),
        ("Remind me that I was told I'll need ID.", "", "that you were told you'll need ID"),
        ("Remind me to book us a US trip.", "", "to book you a US trip"),
        ("Wake me up.", "", ""),
    ],
)
def test_whom_a_reminder_is_for_and_what_it_is_about(words, whom, text):
    assert reminder_words.subject_of(words) == (whom, text)


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("Start a three minute egg timer.", "egg"),
        ("Ten minutes for the pasta, please.", "pasta"),
        ("Set a timer for ten minutes.", ""),
        ("Put an hour on the clock.", ""),
    ],
)
def test_a_timers_name(words, name):
    assert reminder_words.timer_name(words) == name


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("Learn this move. It's called the big wave.", "big wave"),
        ("Can you learn this move and call it bow?", "bow"),
        ("Learn this move, please", None),
        ("Look! This is a tea pot.", "tea pot"),
        ("this is called a 茶杯", "茶杯"),
        ("Learn this: spanner", "spanner"),
        ("This is a mug?", None),
        ("It is raining", None),
    ],
)
def test_the_name_that_is_given(words, name):
    assert names.given_in(words) == name
