import itertools
import threading

from rocky_bags.replay import Verdict
from rocky_bags.stalls import StallMeter


def measure(readings):
    read = threading.Event()

    def clock():
        yield from readings
        read.set()
        yield from itertools.repeat(readings[-1])

    with StallMeter(clock().__next__) as meter:
        read.wait()
    return meter.longest


def test_a_failure_is_tried_again_only_if_the_machine_stood_still():
    def failed(stall):
        return Verdict([], ["a command broke the limit on head speed"], [], stall)

    assert failed(measure([0.0, 0.02, 2.0, 2.02])).is_in_doubt
    assert not failed(measure([0.0, 0.02, 0.04, 0.07])).is_in_doubt
