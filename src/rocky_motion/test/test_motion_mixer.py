"""What the layers make him do, on a clock of the test's own."""

import random
from math import radians, sin

import numpy as np
import pytest

from rocky_common.errors import ErrorCode, RockyError
from rocky_common.live_turn import Phase
from rocky_motion.kinematics.pose import ASLEEP, REST, Pose
from rocky_motion.motion.emotes import SHIPPED, read_emotes
from rocky_motion.motion.motion_mixer import PERIOD, STILL_FOR, MotionMixer
from rocky_motion.motion.settings import MotionSettings
from rocky_motion.teaching.move import Move

EMOTES = read_emotes(SHIPPED)[0]


class Rocky(MotionMixer):
    def __init__(self, **settings):
        quiet = {"breathing": 0.0, "glance_interval": 0.0}
        super().__init__(MotionSettings(**quiet | settings), EMOTES, random.Random(0))
        self.now = 0.0
        self.run(0.3)

    def run(self, seconds, each_tick=lambda: None):
        """A Pose of arrays, in degrees and millimetres."""
        poses = []
        for _ in range(round(seconds / PERIOD)):
            self.now += PERIOD
            each_tick()
            poses.append(self.tick(self.now))
        return readable(poses)


def readable(poses):
    table = np.array(poses).T
    return Pose(*1000 * table[:3], *np.degrees(table[3:]))


def top_speed(values):
    return np.abs(np.diff(values)).max() / PERIOD


@pytest.mark.parametrize("name", EMOTES)
def test_an_emote_keeps_its_shape_and_ends_at_rest(name):
    rocky, emote, endings = Rocky(), EMOTES[name], []
    rocky.emote(name, endings.append)
    played = np.array(rocky.run(emote.duration + 0.2))
    written = np.array(readable([REST.plus(offset) for offset in emote.offsets]))
    assert played.max(axis=1) == pytest.approx(written.max(axis=1), abs=0.3)
    assert played.min(axis=1) == pytest.approx(written.min(axis=1), abs=0.3)
    assert rocky.limiter.pose == pytest.approx(REST)
    assert endings == [None]


def test_a_nod_keeps_its_size_while_he_thinks_and_talks():
    rocky = Rocky(breathing=1.0)
    rocky.follow_turn(Phase.THINKING, watching=False)
    rocky.run(1)
    rocky.emote("yes")
    nod = rocky.run(1.2, lambda: rocky.follow_playback(0.2, speaking=True))
    assert nod.pitch.max() == pytest.approx(12, abs=0.2)


@pytest.mark.parametrize("cut", [lambda r: r.emote("sad"), lambda r: r.player.end()])
def test_an_emote_that_is_retriggered_or_cancelled_eases_out(cut):
    rocky = Rocky()
    rocky.emote("sad")
    assert rocky.run(1.5).pitch[-1] > 17
    cut(rocky)
    assert top_speed(rocky.run(4).pitch) < 90
    assert rocky.limiter.pose == pytest.approx(REST)


def test_he_wakes_gently_from_the_measured_pose():
    rocky = Rocky()
    rocky.wake_from(ASLEEP)
    waking = rocky.run(2.5)
    assert (waking.z[0], waking.left_antenna[0]) == pytest.approx((-36, 174.5), abs=0.3)
    assert top_speed(waking.z) < 40
    assert top_speed(waking.left_antenna) < 135
    assert rocky.awake
    assert rocky.limiter.pose == pytest.approx(REST)


def test_he_breathes_more_slowly_with_a_lowered_head_while_he_keeps_watch():
    def breaths(z):
        return np.sum(np.diff(np.sign(np.diff(z))) < 0)

    rocky = Rocky(breathing=1.0, glance_interval=5.0)
    assert breaths(rocky.run(40).z) == 10
    rocky.follow_turn(Phase.LISTENING, watching=True)
    assert top_speed(rocky.run(10).z) < 10
    watch = rocky.run(40, lambda: rocky.hear_voice(1.0, from_head=False))
    assert breaths(watch.z) == 2
    assert watch.pitch.min() > 15
    assert np.abs(watch.yaw).max() < 0.1


def test_the_antennas_perk_while_a_person_talks():
    rocky = Rocky()
    rocky.follow_person(talking=True)
    assert rocky.run(0.3).left_antenna[-1] < 14
    rocky.follow_person(talking=False)
    assert rocky.run(1).left_antenna[-1] == pytest.approx(20, abs=0.1)


def test_he_wobbles_only_while_speech_is_reported():
    rocky = Rocky()
    assert np.ptp(rocky.run(2, lambda: rocky.follow_playback(0.0, speaking=True)).roll) == 0
    assert np.ptp(rocky.run(2, lambda: rocky.follow_playback(0.2, speaking=True)).roll) > 3
    assert np.ptp(rocky.run(2).roll[-50:]) < 0.01  # the reports have stopped


def test_glances_are_rare_and_only_when_idle():
    rocky = Rocky(glance_interval=25.0)
    assert 0.02 < np.mean(np.abs(rocky.run(100).yaw) > 5) < 0.12
    rocky.follow_turn(Phase.SPEAKING, watching=False)
    assert np.abs(rocky.run(50).yaw[300:]).max() < 0.1


def test_without_a_face_he_turns_to_a_voice_and_the_body_follows():
    rocky = Rocky()
    rocky.hear_voice(radians(20), from_head=False)
    near = rocky.run(2)
    assert (near.yaw[-1], near.body_yaw[-1]) == pytest.approx((20, 0), abs=0.1)
    rocky.hear_voice(radians(90), from_head=False)
    far = rocky.run(3)
    assert (far.yaw[-1], far.body_yaw[-1]) == pytest.approx((90, 75), abs=0.1)
    assert top_speed(far.yaw) < 150
    assert rocky.run(25).yaw[-1] == pytest.approx(0, abs=0.1)


def test_late_directions_from_the_turning_head_do_not_make_him_overshoot():
    rocky, headings = Rocky(), [0.0] * 25

    def locate():
        headings.append(rocky.limiter.pose.yaw)
        rocky.hear_voice(radians(70) - headings[-25], from_head=True)

    turn = rocky.run(5, locate)
    assert turn.yaw[-1] == pytest.approx(70, abs=3)
    assert turn.yaw.max() < 75


def test_he_does_not_turn_to_his_own_voice():
    rocky = Rocky()
    rocky.follow_playback(0.0, speaking=True)
    rocky.hear_voice(1.0, from_head=True)
    assert rocky.run(1).yaw[-1] == 0


def test_an_old_noisy_face_at_the_edge_of_the_frame_is_settled_on_without_hunting():
    rocky, noise, yaws = Rocky(), random.Random(0), []
    for _ in range(40):
        rocky.attention.see_face(radians(45 + noise.uniform(-0.7, 0.7)), radians(-35), age=0.3)
        yaws += list(rocky.run(0.1, lambda: rocky.hear_voice(-1.0, from_head=False)).yaw)
    assert np.all(np.diff(yaws) >= -1e-9)
    assert yaws[-1] == pytest.approx(45, abs=1)
    assert rocky.limiter.pose.pitch == pytest.approx(radians(-35), abs=0.01)
    assert rocky.run(5, lambda: rocky.hear_voice(-1.0, from_head=False)).yaw[-1] < -55


def test_a_stale_face_is_ignored_and_a_request_beats_a_fresh_one():
    rocky = Rocky()
    rocky.attention.see_face(0.5, 0.0, age=5.0)
    assert rocky.run(1).yaw[-1] == 0
    rocky.attention.request(radians(-30), 0.0, hold=2.0)
    looks = rocky.run(4, lambda: rocky.attention.see_face(radians(30), 0.0, age=0.1)).yaw
    assert (looks[190], looks[-1]) == pytest.approx((-30, 30), abs=0.5)


def test_a_voice_straight_behind_does_not_swing_him_from_side_to_side():
    rocky = Rocky()
    for azimuth in (178, -178, 179, -175):
        rocky.hear_voice(radians(azimuth), from_head=False)
        assert rocky.run(3).yaw[-1] > 150


def test_stop_holds_him_still_and_release_ramps_on():
    rocky, endings = Rocky(breathing=1.0), []
    rocky.emote("no", endings.append)
    rocky.run(0.45)
    rocky.stop(True)
    rocky.hear_voice(1.5, from_head=False)
    assert np.ptp(np.array(rocky.run(3))[:, 15:], axis=1).max() == 0
    assert endings[0].code is ErrorCode.STOPPED
    with pytest.raises(RockyError, match="stopped"):
        rocky.emote("yes")
    rocky.stop(False)
    after = rocky.run(4)
    assert top_speed(after.yaw) < 65
    assert after.yaw[-1] == pytest.approx(86, abs=1)


SWAY = Move(
    [
        n
        for tick in range(3000)
        for n in REST._replace(yaw=2 * sin(tick / 50), body_yaw=2 * sin(tick / 50))
    ]
)


@pytest.mark.parametrize("begin", [lambda r: r.emote("sway"), lambda r: r.look_towards(2.5, 0, 60)])
def test_a_halt_stills_him_at_once_and_later_he_eases_back(begin):
    rocky = Rocky(breathing=1.0)
    rocky.emotes = {"sway": SWAY}
    begin(rocky)
    assert top_speed(rocky.run(1.3).yaw[-20:]) > 15
    rocky.halt()
    assert np.ptp(np.array(rocky.run(STILL_FOR - 0.1))[:, 30:], axis=1).max() == 0
    after = rocky.run(6)
    assert top_speed(after.yaw) < 65
    assert after.yaw[-1] == pytest.approx(0, abs=0.1)


def test_after_a_halt_he_moves_again_at_the_next_request():
    rocky, endings = Rocky(), []
    rocky.emote("no", endings.append)
    rocky.halt()
    rocky.run(0.5)
    rocky.emote("yes")
    assert rocky.run(1.2).pitch.max() == pytest.approx(12, abs=0.5)
    assert endings[0].code is ErrorCode.STOPPED
