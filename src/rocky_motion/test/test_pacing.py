"""The tick's grid, on a clock that oversleeps, stalls and is set back."""

from itertools import islice

import pytest

from rocky_motion.pacing import ticks


class Clock:
    def __init__(self):
        self.time = 100.0
        self.ticks = ticks(0.01, lambda: self.time, self.sleep)

    def sleep(self, seconds):
        self.time += seconds + 0.003

    def take(self, count):
        return list(islice(self.ticks, count))


def test_oversleeping_does_not_lower_the_rate():
    assert Clock().take(1001)[-1] == pytest.approx(110)


def test_a_short_stall_is_made_up_for():
    clock = Clock()
    clock.take(1)
    clock.time += 0.035
    assert clock.take(4) == pytest.approx([100.01, 100.02, 100.03, 100.04])


@pytest.mark.parametrize("jump", [5.0, -50.0])
def test_after_a_long_stall_or_a_reset_the_grid_starts_again_without_a_burst(jump):
    clock = Clock()
    clock.take(1)
    clock.time += jump
    assert clock.take(2) == pytest.approx([100 + jump, 100.01 + jump])
