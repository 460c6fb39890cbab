import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from rocky_common.errors import RockyError
from rocky_skills.store import Store


def test_a_timer_keeps_its_length_when_the_clock_is_set_and_its_time_after_a_reboot(tmp_path):
    Store(tmp_path, lambda: 5000.0, lambda: 100.0).add_wake("ring", {}, "", timedelta(seconds=60))
    reset = Store(tmp_path, lambda: 90_000.0, lambda: 110.0)
    assert reset.wakes()[0].due == 90_050
    reset.boot = "another"
    assert reset.wakes()[0].due == 5060


def test_a_daily_reminder_keeps_its_hour_through_summer_time_and_a_move(tmp_path, zone):
    zone("GMT0BST,M3.5.0/1,M10.5.0")
    first = datetime(2031, 3, 29, 8)
    store = Store(tmp_path, first.timestamp)
    store.add_wake("ring", {}, "", first, "FREQ=DAILY")
    store.told(before := store.wakes()[0])
    assert store.wakes()[0].due - before.due == 23 * 3600
    zone("EST5")
    assert datetime.fromtimestamp(store.wakes()[0].due) == datetime(2031, 3, 30, 8)


@pytest.mark.parametrize("first_day", [29, 30])
def test_a_daily_reminder_in_the_hour_that_summer_time_skips_returns_to_it(
    tmp_path, zone, first_day
):
    zone("GMT0BST,M3.5.0/1,M10.5.0")
    store = Store(tmp_path, datetime(2031, 3, 28).timestamp)
    store.add_wake("ring", {}, "", datetime(2031, 3, first_day, 1, 30), "FREQ=DAILY")
    for _ in range(first_day, 31):
        store.told(store.wakes()[0])
    assert datetime.fromtimestamp(store.wakes()[0].due) == datetime(2031, 3, 31, 1, 30)


def test_a_person_is_renamed_and_forgotten_with_their_state(tmp_path):
    store = Store(tmp_path)
    store.save_state("quiz", None, {"rounds": 2})
    store.save_state("quiz", "An", {"best": 5})
    store.add_wake("ring", {"by": "An"}, "An", timedelta(1))
    store.rename_person("an", "Ann")
    assert (store.state("quiz", "ANN"), store.wakes()[0].person) == ({"best": 5}, "Ann")
    store.forget_person("Ann")
    assert (store.state("quiz", "Ann"), store.wakes()) == ({}, [])
    assert store.state("quiz") == {"rounds": 2}


def test_a_score_follows_its_player_into_a_name_and_out_and_replaces_no_other_state(tmp_path):
    store = Store(tmp_path)
    for person, best in [(None, 1), ("", 2), ("Meyer", 3)]:
        store.save_state("quiz", person, {"best": best})
    store.rename_person("", "Maya")
    store.rename_person("Meyer", "Maya")
    store.rename_person("Maya", "")
    states = [store.state("quiz", person) for person in (None, "", "Meyer", "Maya")]
    assert states == [{"best": 1}, {"best": 2}, {}, {}]


def test_a_newer_store_is_refused_and_left_as_it_is(tmp_path):
    store = Store(tmp_path)
    store.save_state("quiz", None, {"rounds": 2})
    with closing(sqlite3.connect(store.path)) as db:
        db.execute("PRAGMA user_version = 2")
    before = store.path.read_bytes()
    with pytest.raises(RockyError, match="newer"):
        store.save_state("quiz", None, {})
    assert store.path.read_bytes() == before
