import contextlib
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_link import LinkError, messages
from rocky_link.audio_stream import Receiver, Sender

TONE = (20_000 * np.sin(np.arange(messages.FRAME) / 7)).astype("<i2")
HEARD = messages.Heard(2**31, 2**31, Sender().frame(bytes(TONE)), messages.Direction(1.5, True))


@given(st.integers(0, 40), st.binary(max_size=8))
def test_a_damaged_message_is_refused_in_one_way_or_is_still_a_message(place, damage):
    whole = messages.encode(HEARD)
    with contextlib.suppress(LinkError):
        damaged = messages.decode(whole[:place] + damage + whole[place + 1 :])
        assert isinstance(damaged, messages.Message)


@pytest.mark.parametrize(
    "target",
    [([0.0] * 16, [0, 0], math.nan), ([0.0] * 15, [0, 0], 0), ([math.inf] * 16, [0, 0], 0)],
)
def test_a_target_that_is_not_whole_and_finite_never_reaches_the_motors(target):
    with pytest.raises(LinkError):
        messages.decode(messages.encode(messages.Drive(1, messages.Target(*target), False)))


def test_a_frame_and_the_joints_fit_in_the_smallest_quic_packet():
    joints = messages.Joints([0.1] * 7, [0.1] * 2, True, 0.1)
    assert len(messages.encode(HEARD) + messages.encode(joints)) < 1200 - 50


def test_a_lost_frame_is_restored_closely_and_a_late_one_is_dropped():
    sender, receiver = Sender(), Receiver()
    lost, after = sender.frame(bytes(TONE)), sender.frame(bytes(TONE))
    (_, restored), (_, exact) = receiver.accept(after)
    assert exact == bytes(TONE)
    assert np.frombuffer(restored, "<i2") == pytest.approx(TONE, abs=300)
    assert receiver.accept(lost) == []
