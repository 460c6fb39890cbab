"""The visit's transcript, whatever the order of its topics."""

import itertools

import pytest

from rocky_common.live_turn import Heard, Phase
from rocky_console.transcript import Transcript


class Visit(Transcript):
    def __init__(self):
        self.now, self.told = 0.0, []
        super().__init__(lambda *event: self.told.append(event), lambda: self.now)

    def begin(self, turn_id):
        self.follow(turn_id, Phase.THINKING, burst=turn_id, stamp=turn_id)

    def end(self, turn_id, heard, total=1.0, error=""):
        self.follow(0, Phase.LISTENING, burst=turn_id, stamp=turn_id)
        timings = {"first_audio": total, "total": total}
        self.record(turn_id, timings, heard=heard, spoken="Yes.", error=error)

    def wait(self, seconds):
        self.now += seconds
        self.tick(visit_gap=1800)

    def new_page(self, kind="exchange"):
        return [content for each, content in self.greeting() if each == kind]


@pytest.mark.parametrize("typed", [True, False])
def test_a_new_page_has_the_question_while_he_answers_whatever_came_first(typed):
    steps = [
        lambda it: it.type("Why?", 0.9) if typed else it.hear(Heard.FINAL, "Why?", 1),
        lambda it: it.begin(1),
        lambda it: it.write(1, "Because."),
    ]
    for order in itertools.permutations(steps):
        visit = Visit()
        for step in order:
            step(visit)
        [shown] = visit.new_page()
        assert (shown["heard"], shown["clauses"]) == ("Why?", ["Because."])
        assert visit.new_page("pending") == [""]


def test_a_turn_that_is_taken_back_goes_and_one_that_a_restart_ends_stays():
    visit = Visit()
    visit.begin(1)
    visit.begin(2)
    visit.wait(2)
    visit.break_off("restarted")
    visit.follow(0, Phase.LISTENING, 0, 3)
    visit.wait(2)
    assert [(each["id"], each["state"]) for each in visit.new_page()] == [(2, "broken")]
    assert ("taken_back", 1) in visit.told


def test_the_median_is_the_true_one_and_a_failed_turn_is_listed_but_not_in_it():
    visit = Visit()
    visit.end(1, "a", 0.07)
    visit.end(2, "b", 3.07)
    visit.end(3, "c", 0.0, "the model stalled")
    [timed] = visit.new_page("timings")
    assert (len(timed["turns"]), timed["median"]) == (3, pytest.approx(1.57))


def test_after_a_forget_no_new_page_gets_the_words_not_even_of_the_turn_that_asked():
    visit = Visit()
    visit.end(1, "The code is 4471")
    visit.begin(2)
    visit.clear("forgotten")
    visit.end(2, "Forget 4471")
    assert [content["heard"] for kind, content in visit.told if kind == "exchange"][-1]
    visit.remember(1, [], ["The code is 4471"])  # was already on its way
    visit.end(3, "Hello")
    assert "4471" not in str(visit.greeting())
    assert [each["id"] for each in visit.new_page()] == [3]


def test_the_words_go_when_the_visit_ends():
    visit = Visit()
    visit.end(1, "Private")
    visit.wait(1700)
    assert "Private" in str(visit.greeting())
    visit.wait(200)
    assert "Private" not in str(visit.greeting())
