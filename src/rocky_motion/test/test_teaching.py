"""Lessons by hand, with motion and the body's driver on a clock of the test's own."""

import json
import random
from math import degrees, radians, sin, tau

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocky_common.errors import RockyError
from rocky_common.live_turn import Phase
from rocky_common.moves import RATE
from rocky_motion.body import driver
from rocky_motion.body.backends.kinematic import KinematicBody
from rocky_motion.body.backends.scripted_hand import ScriptedHand
from rocky_motion.body.driver import Command, Driver, Mode
from rocky_motion.body.settings import BodySettings
from rocky_motion.kinematics.envelope import Envelope
from rocky_motion.kinematics.pose import REST, Pose, in_degrees
from rocky_motion.motion.limits import limits_of
from rocky_motion.motion.motion_mixer import PERIOD, MotionMixer
from rocky_motion.motion.settings import MotionSettings
from rocky_motion.teaching.fitting import fit
from rocky_motion.teaching.lesson import BEATS, Stage
from rocky_motion.teaching.move import Move
from rocky_motion.teaching.sdk_moves import read_sdk_move

LIMITS = limits_of(MotionSettings())


class Classroom:
    def __init__(self, gesture="wave"):
        self.now, self.stages, self.chords, self.outcome = 0.0, [], [], None
        self.rocky = MotionMixer(MotionSettings(), {}, random.Random(0))
        self.body = ScriptedHand(KinematicBody(), lambda: gesture, lambda: self.now)
        self.driver = Driver(self.body, Envelope(), BodySettings())
        self.measured, self.modes = [], []
        self.run(1)
        self.lesson = self.rocky.begin_lesson(30.0, self)

    def entered(self, stage):
        self.stages.append(stage)

    def chord(self, name):
        self.chords.append(name)

    def ended(self, take, error):
        self.outcome = take, str(error or "")

    def run(self, seconds=60, until=lambda: False, *, commanding=True):
        for _ in range(round(seconds / driver.PERIOD)):
            for _ in range(2):
                self.now += PERIOD
                pose, lesson = self.rocky.tick(self.now), self.rocky.lesson
            if commanding:
                limp = bool(lesson and lesson.limp)
                self.command = Command(pose, self.rocky.stopped, self.now, limp)
            self.measured.append(self.driver.tick(self.now, self.command).pose)
            self.modes.append(self.driver.mode)
            if lesson:
                lesson.measure(self.now, self.measured[-1], self.driver.mode)
            if until():
                return

    def finish(self):
        self.run(until=lambda: self.outcome)
        return self.outcome

    def run_into_the_wave(self):
        self.run(until=lambda: Stage.RECORDING in self.stages)
        self.run(2.4)
        assert abs(degrees(self.measured[-1].yaw)) > 10


def replayed(numbers):
    """The commands for each of a move's poses, from a Rocky who breathes and looks down."""
    move = Move(numbers)
    rocky = MotionMixer(MotionSettings(), {"move": move}, random.Random(0))
    rocky.attention.request(0.0, 0.3, 60)
    for tick in range(-200, 1):
        rocky.tick(tick * PERIOD)
    rocky.emote("move")
    times = np.arange(1, move.duration / PERIOD) * PERIOD
    poses = np.array([rocky.tick(time) for time in times.tolist()])
    wanted = move.lead_in + np.arange(len(numbers) // 9) / RATE
    return np.column_stack([np.interp(wanted, times, axis) for axis in poses.T])


def rms_degrees(a, b):
    return np.degrees(np.sqrt(np.mean((np.array(a) - np.array(b))[:, 3:] ** 2, axis=0))).max()


def sampled(pose_at, seconds):
    times = np.arange(0, seconds, 0.01).tolist()
    return times, [REST.plus(pose_at(time)) for time in times]


def test_a_lesson_lowers_him_counts_in_and_replays_what_the_hand_did():
    room = Classroom()
    take, error = room.finish()
    assert (error, room.stages, room.chords) == ("", list(Stage), list(BEATS))
    assert room.measured[room.modes.index(Mode.GUIDED)].is_lowered
    times, poses = take.trimmed()
    fitted = fit(times, poses, LIMITS)
    assert fitted.notes == []
    assert 3 < times[-1] - times[0] < 4.5
    assert rms_degrees(replayed(fitted.numbers), poses) < 1


def test_a_motionless_take_is_refused_with_the_likely_cause():
    room = Classroom("none")
    assert "nothing moved" in room.finish()[1]
    room.run(4)
    assert room.measured[-1].z == pytest.approx(0, abs=0.003)


def test_he_takes_the_torque_back_from_where_he_was_left_without_a_jump():
    room = Classroom()
    room.run_into_the_wave()
    room.lesson.abandon("cancelled")
    since = len(room.measured) - 1
    assert room.finish()[1] == "cancelled"
    assert room.measured[-1] == pytest.approx(room.measured[since], abs=1e-3)
    room.run(3)
    assert np.degrees(np.abs(np.diff(room.measured[since:], axis=0)).max()) * 50 < 65
    assert room.measured[-1].yaw == pytest.approx(0, abs=0.01)


def test_the_stop_ends_a_lesson_with_the_motors_on():
    room = Classroom()
    room.run_into_the_wave()
    room.rocky.stop(True)
    assert "stopped" in room.finish()[1]
    assert room.body.read().powered


@pytest.mark.parametrize("seconds", [0.5, 3.5, 8.0])
def test_a_halt_ends_a_lesson_at_any_stage_with_the_motors_on_and_him_still(seconds):
    room = Classroom()
    room.run(seconds)
    room.rocky.halt()
    room.run(1)
    assert room.body.read().powered
    room.run(3)
    assert room.outcome[1] == "he was told to stop"
    assert np.ptp(room.measured[-150:], axis=0).max() < 1e-3


def test_the_body_takes_hold_by_itself_if_motion_dies_and_then_drops_no_raised_head():
    room = Classroom()
    room.run_into_the_wave()
    room.run(driver.LIMP_TIMEOUT + 0.1, commanding=False)
    assert room.body.read().powered
    for _ in range(50):
        room.driver.tick(room.now, Command(REST, False, room.now, limp=True))
    assert room.driver.mode is Mode.HOLDING


def test_he_finishes_speaking_before_he_lets_go():
    room = Classroom()
    room.rocky.follow_turn(Phase.SPEAKING, watching=False)
    room.run(6)
    assert room.stages == [Stage.LOWERING]
    with pytest.raises(RockyError, match="being taught"):
        room.rocky.begin_lesson(30.0, room)


def test_motors_that_stay_on_are_named_as_the_cause():
    room = Classroom()
    room.body.go_limp = lambda: None
    assert "did not let go" in room.finish()[1]


@pytest.mark.parametrize(
    ("pose_at", "note"),
    [
        (lambda t: in_degrees(pitch=60 * sin(tau * t / 8)), "out of reach at 0.7–3.4 s"),
        (lambda t: in_degrees(left_antenna=-20 * sin(tau * t / 8)), "too shaky to hold at 0.7"),
        (lambda t: in_degrees(yaw=30 * sin(3 * tau * t) * (1 < t < 2)), "too fast at 1.0–2."),
    ],
)
def test_what_he_cannot_do_is_reported_and_fitted_to_what_he_can(pose_at, note):
    fitted = fit(*sampled(pose_at, 4), LIMITS)
    assert any(each.startswith(note) for each in fitted.notes), fitted.notes
    assert rms_degrees(replayed(fitted.numbers), fitted.poses) < 2


@settings(max_examples=10)
@given(
    st.lists(
        st.tuples(*[st.floats(-0.05, 0.05)] * 3, *[st.floats(-2, 2)] * 6), min_size=2, max_size=4
    )
)
def test_any_fitted_move_is_within_his_reach(rows):
    fitted = fit([0.3 * n for n in range(len(rows))], list(map(Pose._make, rows)), LIMITS)
    envelope = Envelope()
    assert all(envelope.solve(Pose._make(pose)) for pose in fitted.poses.tolist())


def sdk_file(flat=False):
    times, poses = sampled(lambda t: in_degrees(yaw=20 * t, right_antenna=10), 1)
    heads = [np.reshape(pose.head_matrix(), 16 if flat else (4, 4)).tolist() for pose in poses]
    data = [
        {"head": head, "antennas": pose.antennas, "body_yaw": 0.0, "check_collision": False}
        for head, pose in zip(heads, poses, strict=True)
    ]
    return {"description": "a turn", "time": times, "set_target_data": data}


@pytest.mark.parametrize(("flat", "encoding"), [(False, "utf-8"), (True, "utf-8-sig")])
def test_an_sdk_file_reads_as_the_sdk_plays_it(tmp_path, flat, encoding):
    (tmp_path / "turn.json").write_text(json.dumps(sdk_file(flat)), encoding)
    times, poses = read_sdk_move(tmp_path / "turn.json")
    assert (poses[50].yaw, poses[50].right_antenna) == pytest.approx((radians(10), radians(30)))
    sdk = pytest.importorskip("reachy_mini.motion.recorded_move", reason="needs the SDK")
    head, antennas, _ = sdk.RecordedMove(sdk_file(flat)).evaluate(times[50])
    assert head == pytest.approx(np.array(poses[50].head_matrix()))
    assert antennas == pytest.approx(poses[50].antennas)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"time": [0.0]}, "1 times for 100 poses"),
        ({"time": [0.0] * 100}, "fewer than two"),
        ({"time": list(range(100, 0, -1))}, "backwards"),
        ({"time": [1e9 * n for n in range(100)]}, "the limit is 120 s"),
        ({"set_target_data": [{"head": [1], "antennas": [0, 0]}]}, "set_target_data.0.head"),
    ],
)
def test_a_broken_sdk_file_is_explained(tmp_path, change, cause):
    (tmp_path / "turn.json").write_text(json.dumps(sdk_file() | change))
    with pytest.raises(RockyError, match=cause):
        fit(*read_sdk_move(tmp_path / "turn.json"), LIMITS)
