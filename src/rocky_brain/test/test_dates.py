from datetime import date, datetime, timedelta

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rocky_brain.understanding import dates

WEDNESDAY = datetime(2031, 3, 12, 23, 30).timestamp()
moments = st.datetimes(datetime(1990, 1, 1), datetime(2090, 1, 1))
words = "the day after tomorrow Today last next this week Friday year ago a two 99 until . ? 31 May"
texts = st.lists(st.sampled_from([*words.split(), "2031", "0000"])).map(" ".join) | st.text()


@pytest.mark.parametrize(
    ("said", "stored"),
    [
        ("My exam is tomorrow", "My exam is on 13 March 2031"),
        ("I ran. Tomorrow I swim", "I ran. On 13 March 2031 I swim"),
        ("I am away until the day after tomorrow", "I am away until 14 March 2031"),
        ("I fell last Wednesday", "I fell on 5 March 2031"),
        ("I fly next Wednesday", "I fly on 19 March 2031"),
        ("I move next week", "I move in the week of 17 March 2031"),
        ("I married three months ago", "I married in December 2030"),
        ("We met 2 years ago", "We met in 2029"),
    ],
)
def test_a_relative_date_becomes_the_date_that_was_meant(said, stored):
    assert dates.anchored(said, WEDNESDAY) == stored


@pytest.mark.parametrize(
    "said",
    [
        "My favourite song is Yesterday",
        "I hated my last year at school",
        "I read today's paper",
        "We met twenty two years ago",
        "We met forty-five years ago",
        "We met 1.5 years ago",
        "We met half a year ago",
        "We met two or three years ago",
        "We met more than a year ago",
    ],
)
def test_what_names_no_one_date_stays_as_it_was_said(said):
    assert dates.anchored(said, WEDNESDAY) == said


@given(moments, st.integers(1, 50))
def test_a_stored_date_is_read_back_at_the_right_distance(moment, days):
    stored = dates.anchored("My exam is tomorrow", moment.timestamp())
    later = (moment + timedelta(days + 2)).timestamp()
    assert f"({days + 1} days ago)" in dates.from_today(stored, later)


@given(moments, st.sampled_from(["week", "month", "year"]))
def test_periods_join_up_and_this_one_holds_the_present(moment, unit):
    now = moment.timestamp()
    last, this, following = (dates.period(f"{x} {unit}", now) for x in ("last", "this", "next"))
    assert last[0] < last[1] == this[0] <= now < this[1] == following[0] < following[1]


@given(moments)
def test_a_question_about_a_weekday_means_the_last_one(moment):
    day = date.fromtimestamp(dates.period("What did I say on Monday?", moment.timestamp())[0])
    assert day.weekday() == 0
    assert 1 <= (moment.date() - day).days <= 7


@given(texts, moments)
@example("laſt week, thıs year", datetime(2031, 1, 1))
def test_any_text_is_anchored_once_and_for_all(text, moment):
    now = moment.timestamp()
    stored = dates.anchored(text, now)
    assert dates.anchored(stored, now + 1e7) == stored
    assert dates.from_today(stored, now).count("(") >= stored.count("(")
