"""Chunks that are late, early, overlapping, wrong or absent, on a clock of the test's own."""

import random
from math import nan, radians, sin

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rclpy.duration import Duration
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from rocky_common.errors import RockyError
from rocky_motion.kinematics.description import MOTORS, STEWART
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import REST, in_degrees
from rocky_motion.motion.emotes import SHIPPED, read_emotes
from rocky_motion.motion.motion_mixer import PERIOD, MotionMixer
from rocky_motion.motion.settings import MotionSettings
from rocky_motion.policy.buffer import PATIENCE
from rocky_motion.policy.chunk import Chunk, ChunkReader

READER = ChunkReader()
EMOTES = read_emotes(SHIPPED)[0]
STAMP = 1_800_000_000


def chunk(observed, yaw, *, start=0.0, seconds=1.0):
    """`yaw` gives degrees for a time."""
    times = [observed + start + step / 50 for step in range(round(50 * seconds) + 1)]
    return Chunk(observed, times, [REST.plus(in_degrees(yaw=yaw(time))) for time in times])


def play(arrivals, seconds, rocky=None):
    """His yaw in degrees at each tick, given (arrival, chunk) pairs."""
    rocky, waiting, yaws = rocky or still(), sorted(arrivals, key=lambda each: each[0]), []
    for now in np.arange(0, seconds, PERIOD).tolist():
        while waiting and waiting[0][0] <= now:
            rocky.follow_policy(waiting.pop(0)[1], now)
        yaws.append(rocky.tick(now).yaw)
    return np.degrees(yaws)


def still():
    return MotionMixer(MotionSettings(breathing=0.0, glance_interval=0.0), EMOTES, random.Random(0))


def message(names, *rows, stamp=STAMP, step=0.1):
    made = JointTrajectory(joint_names=names)
    made.header.stamp.sec = stamp
    made.points = [
        JointTrajectoryPoint(positions=row, time_from_start=Duration(seconds=step * n).to_msg())
        for n, row in enumerate(rows, 1)
    ]
    return made


@pytest.mark.parametrize("seed", range(3))
def test_chunks_that_agree_leave_no_trace_of_their_delay_or_their_order(seed):
    chance, observed = random.Random(seed), np.arange(0.3, 6, 0.1).tolist()
    arrivals = [(at + chance.uniform(0, 0.2), chunk(at, lambda t: 20 * sin(t))) for at in observed]
    yaws = play(arrivals, 6)
    assert yaws[300:] == pytest.approx(20 * np.sin(np.arange(300, 600) * PERIOD), abs=0.02)


def test_a_change_of_mind_is_blended_in_position_and_in_speed():
    rising, falling = chunk(0.3, lambda t: 10 * t, seconds=3), chunk(2, lambda t: 35 - 10 * t)
    yaws = play([(0.3, rising), (2.1, falling)], 3)
    assert np.abs(np.diff(yaws[150:], 2)).max() / PERIOD**2 < 1000  # the limiter allows 1,400
    assert yaws[-1] == pytest.approx(35 - 29.9, abs=0.05)


def test_an_early_chunk_waits_and_the_one_before_it_plays_on():
    first, early = chunk(0.3, lambda _: 5, seconds=4), chunk(0.4, lambda _: -5, start=2)
    yaws = play([(0.3, first), (0.4, early)], 3.3)
    assert (yaws[230], yaws[-1]) == pytest.approx((5, -5), abs=0.2)


def test_a_chunk_that_was_overtaken_is_not_played():
    new, old = chunk(0.5, lambda _: 5, seconds=2), chunk(0.4, lambda _: -5, seconds=2)
    assert play([(0.5, new), (0.6, old)], 2).min() >= 0


def test_a_chunk_that_is_all_in_the_past_is_refused():
    with pytest.raises(RockyError, match=r"0\.50 s after its last pose"):
        still().follow_policy(chunk(0, lambda _: 5), 1.5)


def test_when_chunks_stop_he_holds_and_then_eases_back_to_idle():
    rocky = still()
    yaws = play([(0.3, chunk(0.3, lambda _: 30, seconds=2))], 6, rocky)
    assert yaws[230 : 230 + round(PATIENCE / PERIOD)] == pytest.approx(30, abs=0.1)
    assert np.abs(np.diff(yaws)).max() / PERIOD < 75
    assert yaws[-1] == pytest.approx(0, abs=0.01)
    assert not rocky.chunks.is_playing


def test_a_wild_policy_is_held_to_the_limits_and_to_the_stop():
    rocky = still()
    yaws = play([(0.3, chunk(0.3, lambda t: 170 * sin(40 * t), seconds=9))], 2, rocky)
    assert np.abs(yaws).max() <= 65
    assert np.abs(np.diff(yaws)).max() / PERIOD <= 240
    with pytest.raises(RockyError, match="a policy is driving him"):
        rocky.emote("yes")
    rocky.stop(True)
    rocky.follow_policy(chunk(2, lambda _: 30), 2)
    assert len({rocky.tick(2 + tick * PERIOD) for tick in range(60)}) < 20
    assert not rocky.chunks.is_playing


@pytest.mark.parametrize("every", [0.1, 3.0])
def test_a_halted_policy_stays_halted_for_as_long_as_it_sends(every):
    rocky = still()
    play([(0.3, chunk(0.3, lambda _: 20))], 1, rocky)
    rocky.halt()
    for now in np.arange(1, 30, every).tolist():
        with pytest.raises(RockyError, match="told to stop"):
            rocky.follow_policy(chunk(now, lambda _: 20), now)
        rocky.tick(now)
        assert not rocky.chunks.is_playing
    rocky.follow_policy(chunk(40, lambda _: 20), 40)
    rocky.tick(40)
    assert rocky.chunks.is_playing


def test_a_policy_that_starts_after_a_halt_drives_him():
    rocky = still()
    rocky.halt()
    assert play([(0.3, chunk(0.3, lambda _: 20, seconds=2))], 2, rocky)[-1] == pytest.approx(
        20, abs=0.1
    )


def test_times_count_from_the_observation_whenever_the_chunk_arrives():
    read = READER.read(message(["head_pitch"], [0.1], [0.2]), 50.0, STAMP + 0.15)
    assert read.times == pytest.approx([49.95, 50.05])
    assert read.poses[1] == pytest.approx(REST._replace(pitch=0.2))
    assert READER.read(message(["head_x"], [0.0], stamp=0), 50.0, STAMP).observed == 50.0


def test_motor_angles_give_the_pose_that_has_them():
    pose = REST.plus(in_degrees(z=5, roll=8, pitch=-10, yaw=50, body_yaw=30, left_antenna=9))
    angles = [pose.body_yaw, *Neck().motor_angles(pose), *pose.antennas]
    read = READER.read(message(MOTORS[::-1], angles[::-1]), 0.0, STAMP)
    assert read.poses[0] == pytest.approx(pose, abs=1e-4)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (message(["head_pitch"], [0.1], stamp=STAMP + 3600), "from the robot's clock"),
        (message(["head_pitch"], [0.1], stamp=STAMP - 3600), "from the robot's clock"),
        (message(["head_pich"], [0.1]), "did you mean 'head_pitch'"),
        (message(["head_pitch"], [20.0]), "radians"),
        (message(["head_z"], [5.0]), "metres"),
        (message(["head_pitch"], [nan]), "finite"),
        (message(["head_pitch"], [0.1, 0.2]), "2 positions for 1 joints"),
        (message(["head_pitch"] * 2, [0.1, 0.2]), "each once"),
        (message(["stewart_1"], [0.1]), "all six"),
        (message(["head_pitch"]), "points, not 0"),
        (message(["head_pitch"], [0.1], [0.2], step=0), "must rise"),
        (message(["head_pitch"], [0.1], step=99), "30 s ahead"),
    ],
)
def test_a_wrong_chunk_is_explained(wrong, cause):
    with pytest.raises(RockyError, match=cause):
        READER.read(wrong, 0.0, STAMP)


@given(st.lists(st.lists(st.floats(-2, 2), min_size=6, max_size=6), min_size=1, max_size=3))
def test_any_neck_angles_give_a_finite_pose_or_a_refusal(rows):
    try:
        poses = READER.read(message(STEWART, *rows), 0.0, STAMP).poses
    except RockyError as error:
        assert "no pose of the head" in str(error)  # noqa: PT017
    else:
        assert all(pose.is_finite() and abs(pose.roll) <= radians(180) for pose in poses)
