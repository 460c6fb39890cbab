"""The driver, against a body that loses power, falls silent and is pushed about."""

from math import radians

import pytest

from rocky_motion.body.backends import BodyLostError, Reading
from rocky_motion.body.driver import PERIOD, Command, Driver, Mode
from rocky_motion.body.settings import BodySettings
from rocky_motion.kinematics.envelope import Envelope
from rocky_motion.kinematics.pose import ASLEEP, REST, in_degrees

ASIDE = REST.plus(in_degrees(yaw=40, pitch=-5))
GENTLE = radians(65) * PERIOD  # the longest step of a ramp


class Bench:
    sleeps = True

    def __init__(self, pose):
        self.pose, self.powered, self.held, self.age = pose, True, False, 0.0
        self.written, self.now = [], 0.0
        self.driver = Driver(self, Envelope(), BodySettings())

    def read(self):
        return Reading(self.pose, [], self.powered, self.age)

    def write(self, pose):
        self.written.append(pose)
        if self.powered and not self.held:
            self.pose = pose

    def run(self, seconds, goal, *, age=0.0, stopped=False):
        """The longest step that the head was made to take."""
        longest = 0.0
        for _ in range(round(seconds / PERIOD)):
            self.now += PERIOD
            before = self.pose
            self.driver.tick(self.now, Command(goal, stopped, self.now - age))
            longest = max(longest, *(abs(self.pose[axis] - before[axis]) for axis in range(3, 7)))
        return longest


@pytest.mark.parametrize("start", [ASLEEP, REST.plus(in_degrees(yaw=-75, z=-10))])
def test_it_ramps_from_the_measured_pose_even_one_outside_the_envelope(start):
    bench = Bench(start)
    assert bench.run(5, ASIDE) < GENTLE
    assert bench.written[0] == pytest.approx(tuple(start), abs=0.02)
    assert bench.pose == pytest.approx(ASIDE)


@pytest.mark.parametrize("why", [{"age": 1.0}, {"stopped": True}])
def test_it_holds_on_stale_or_stopped_commands_and_ramps_when_they_resume(why):
    bench = Bench(REST)
    bench.run(1, REST)
    assert bench.run(1, ASIDE, **why) == 0
    assert bench.driver.mode is Mode.HOLDING
    assert 0 < bench.run(3, ASIDE) < GENTLE


def test_a_jump_or_a_nan_in_the_commands_does_not_reach_the_body():
    bench = Bench(REST)
    bench.run(1, REST)
    assert bench.run(1, REST._replace(yaw=float("nan"))) == 0
    bench.run(1, REST)
    assert bench.run(1, REST._replace(yaw=3.0)) <= radians(360) * PERIOD
    assert bench.pose.yaw < radians(65)


def test_with_the_motors_off_it_sends_nothing_and_later_starts_from_where_he_fell():
    bench = Bench(REST)
    bench.run(3, ASIDE)
    bench.powered, bench.pose, bench.written = False, ASLEEP, []
    bench.run(1, ASIDE)
    assert (bench.driver.mode, bench.written) == (Mode.LIMP, [])
    bench.powered = True
    assert bench.run(4, ASIDE) < GENTLE
    assert bench.pose == pytest.approx(ASIDE)


def test_it_waits_out_another_programs_move_and_ramps_back():
    bench = Bench(REST)
    bench.run(1, REST)
    bench.held = True
    for step in range(100):
        bench.pose = REST.towards(ASIDE, step / 99)
        bench.run(PERIOD, REST)
    assert bench.driver.astray
    bench.held = False
    assert bench.run(3, REST) < GENTLE
    assert bench.pose == pytest.approx(REST)
    assert not bench.driver.astray


def test_it_stops_advancing_on_late_state_and_gives_up_on_stale_state():
    bench = Bench(REST)
    bench.run(1, REST)
    bench.age = 0.3
    assert bench.run(0.5, ASIDE) == 0
    assert bench.driver.tick(bench.now, None) is None
    bench.age = 1.5
    with pytest.raises(BodyLostError):
        bench.run(PERIOD, ASIDE)


def test_he_lies_down_in_time_from_the_furthest_pose():
    bench = Bench(REST)
    bench.run(6, REST.plus(in_degrees(yaw=180, body_yaw=155)))
    ticks = next(count for count in range(1000) if bench.driver.tick_to_sleep())
    assert ticks * PERIOD < 6
    assert bench.pose == pytest.approx(ASLEEP, abs=0.01)
