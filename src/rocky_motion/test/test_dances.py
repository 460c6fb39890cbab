"""Pollen's dances, and the postures that show whom he listens to."""

import random
from itertools import pairwise
from math import degrees

import pytest

from rocky_common.live_turn import Phase
from rocky_motion.kinematics.pose import REST, ZERO
from rocky_motion.motion.dances import read_dances
from rocky_motion.motion.motion_mixer import PERIOD, MotionMixer
from rocky_motion.motion.settings import MotionSettings

DANCES = read_dances()


class Rig:
    def __init__(self, **settings):
        still = MotionSettings(breathing=0, glance_interval=0, **settings)
        self.mixer, self.ticks = MotionMixer(still, DANCES, random.Random(0)), 0
        self.run(1)

    def run(self, seconds):
        first, self.ticks = self.ticks, self.ticks + round(seconds / PERIOD)
        return [self.mixer.tick(tick * PERIOD) for tick in range(first, self.ticks)]


def test_every_dance_begins_and_ends_at_rest():
    assert len(DANCES) >= 20
    assert all(each.at(0) == each.at(each.duration) == ZERO for each in DANCES.values())


@pytest.mark.parametrize("name", ["dance_headbanger_combo", "dance_jackson_square"])
def test_a_dance_moves_him_within_his_speed_and_never_onto_the_shell(name, meshes):
    rig = Rig()
    rig.mixer.emote(name)
    poses = rig.run(DANCES[name].duration + 1)
    assert max(abs(pose.z) for pose in poses) > 0.005
    assert max(degrees(abs(a.pitch - b.pitch)) for a, b in pairwise(poses)) < 2.5
    assert not meshes.touch(min(poses, key=lambda pose: pose.z))
    assert poses[-1] == pytest.approx(REST, abs=0.01)


def test_told_not_to_follow_he_turns_only_when_asked():
    rig = Rig(follow_people=False)
    rig.mixer.attention.see_face(0.5, 0.0, 0.0)
    assert rig.run(1)[-1].yaw == pytest.approx(0, abs=0.01)
    rig.mixer.look_towards(0.5, 0.0, 5.0)
    assert rig.run(2)[-1].yaw == pytest.approx(0.5, abs=0.02)


def test_in_standby_he_rests_and_ignores_voices_until_a_turn_begins():
    rig = Rig()
    rig.mixer.follow_attention(waiting=False, standby=True, overhearing=False)
    rig.mixer.hear_voice(1.0, from_head=False)
    resting = rig.run(6)[-1]
    assert (degrees(resting.pitch) > 15, abs(resting.yaw) < 0.01) == (True, True)
    rig.mixer.follow_turn(Phase.SPEAKING, watching=False)
    assert rig.run(6)[-1] == pytest.approx(REST, abs=0.02)
