"""Whatever is thrown at motion, no command breaks a limit."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from rocky_common.errors import RockyError
from rocky_common.live_turn import Phase
from rocky_motion.kinematics import description
from rocky_motion.kinematics.envelope import Envelope
from rocky_motion.kinematics.limiter import Limiter
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import ASLEEP, REST, ZERO, Pose
from rocky_motion.motion.emotes import SHIPPED, Emote, read_emotes
from rocky_motion.motion.limits import limits_of
from rocky_motion.motion.motion_mixer import PERIOD, MotionMixer
from rocky_motion.motion.settings import MotionSettings

EMOTES = read_emotes(SHIPPED)[0]
NECK, ENVELOPE = Neck(), Envelope()
SLACK = 1 + 1e-6

anything = st.floats() | st.floats(-4, 4)
shift, angle = st.floats(-0.06, 0.06), st.floats(-3.2, 3.2)
wild_poses = st.builds(Pose, *[shift] * 3, *[angle] * 6)
any_poses = wild_poses | st.builds(Pose, *[anything] * 9)
tunings = st.just(MotionSettings()) | st.builds(
    MotionSettings,
    head_speed=st.floats(10, 360),
    head_acceleration=st.floats(100, 4500),
    body_speed=st.floats(10, 180),
    antenna_acceleration=st.floats(500, 21600),
)
events = st.one_of(
    st.tuples(st.just("emote"), st.sampled_from([*EMOTES, "wild", "no such"])),
    st.tuples(st.just("cancel")),
    st.tuples(st.just("voice"), anything, st.booleans()),
    st.tuples(st.just("face"), anything, anything, anything),
    st.tuples(st.just("request"), anything, anything, anything),
    st.tuples(st.just("playback"), anything),
    st.tuples(st.just("turn"), st.sampled_from(Phase), st.booleans()),
    st.tuples(st.just("person"), st.booleans()),
    st.tuples(st.just("stop"), st.booleans()),
    st.tuples(st.just("stall"), st.floats(-100, 1000)),
)


def assert_within_limits(poses, tuning, awake_from=0):
    """Worked out afresh, with SciPy and the URDF, as someone watching the topic would."""
    table = np.array(poses)
    assert np.isfinite(table).all()
    degrees = np.degrees(table)
    assert np.abs(degrees[:, 3:5]).max() <= 40
    assert np.abs(degrees[:, 5] - degrees[:, 6]).max() <= 65
    assert np.all((degrees[awake_from:, 7:] >= 10) & (degrees[awake_from:, 7:] <= 45))

    motors = np.array([[p.body_yaw, *NECK.motor_angles(p), *p.antennas] for p in poses])
    for name, angles in zip(description.MOTORS, motors.T, strict=True):
        joint = description.joints()[name]
        assert np.all((angles >= joint.lower) & (angles <= joint.upper)), name

    turns = Rotation.from_euler("xyz", table[:, 3:6])
    spin = (turns[1:] * turns[:-1].inv()).as_rotvec(degrees=True)
    for part, steps in (
        ("head", spin),
        ("shift", np.diff(table[:, :3], axis=0)),
        ("body", np.diff(degrees[:, 6:7], axis=0)),
        ("antenna", np.diff(degrees[:, 7:8], axis=0)),
        ("antenna", np.diff(degrees[:, 8:9], axis=0)),
    ):
        speed = np.linalg.norm(steps, axis=1) / PERIOD
        acceleration = np.linalg.norm(np.diff(steps, axis=0), axis=1) / PERIOD**2
        assert speed.max() <= getattr(tuning, f"{part}_speed") * SLACK, part
        assert acceleration.max() <= getattr(tuning, f"{part}_acceleration") * SLACK, part


def throw(mixer, kind, *values):
    attention = mixer.attention
    {
        "emote": mixer.emote,
        "cancel": lambda: mixer.player.end(),
        "voice": lambda azimuth, head: mixer.hear_voice(azimuth, from_head=head),
        "face": attention.see_face,
        "request": attention.request,
        "playback": lambda level: mixer.follow_playback(level, speaking=level > 0),
        "turn": lambda phase, watching: mixer.follow_turn(phase, watching=watching),
        "person": lambda talking: mixer.follow_person(talking=talking),
        "stop": mixer.stop,
    }[kind](*values)


@settings(max_examples=120)
@given(
    tunings,
    st.sampled_from([REST, ASLEEP]) | wild_poses,
    st.lists(wild_poses, min_size=3, max_size=3),
    st.lists(st.tuples(events, st.integers(0, 60)), min_size=5, max_size=25),
)
def test_no_event_makes_a_command_break_a_limit(tuning, start, wild, script):
    emotes = EMOTES | {"wild": Emote((0, 0.01, 0.3, 0.6, 0.61), (ZERO, *wild, ZERO))}
    mixer = MotionMixer(tuning, emotes, random.Random(0))
    mixer.wake_from(start)
    now, poses, asleep_for = 0.0, [mixer.limiter.pose] * 3, 3
    for (kind, *values), ticks in script:
        if kind == "stall":
            now += values[0]
        else:
            try:
                throw(mixer, kind, *values)
            except RockyError:
                assert values == ["no such"] or mixer.stopped
        for _ in range(ticks):
            now += PERIOD
            poses.append(mixer.tick(now))
            asleep_for += not mixer.awake
            assert mixer.limiter.stewart == NECK.motor_angles(poses[-1])
    assert_within_limits(poses, tuning, asleep_for)


@settings(max_examples=80)
@given(tunings, st.lists(st.tuples(any_poses | st.none(), st.integers(1, 90)), min_size=3))
def test_no_goal_makes_the_limiter_break_a_limit(tuning, goals):
    limiter = Limiter(ENVELOPE, limits_of(tuning), PERIOD, REST)
    poses = [REST, REST] + [limiter.step(goal) for goal, ticks in goals for _ in range(ticks)]
    assert_within_limits(poses, tuning)


def test_the_limiter_gets_from_any_edge_of_the_envelope_to_any_other():
    chance, limiter = random.Random(1), Limiter(ENVELOPE, limits_of(MotionSettings()), PERIOD, REST)
    for _ in range(60):
        spread = Pose(0.03, 0.03, 0.03, 0.7, 0.7, 2, 1, 1, 1)
        goal = Pose._make(chance.uniform(-most, most) for most in spread)
        for _ in range(200):
            limiter.step(goal)
        assert limiter.pose == pytest.approx(ENVELOPE.admit(goal), abs=math.radians(1))


def test_the_check_itself_notices_a_jump():
    with pytest.raises(AssertionError, match="head"):
        assert_within_limits([REST, REST, REST._replace(yaw=0.01)], MotionSettings())
    lenient = replace(MotionSettings(), head_acceleration=1e5)
    assert_within_limits([REST, REST, REST._replace(yaw=0.01)], lenient)
