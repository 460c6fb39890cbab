"""Seeded searches for a command that puts the head in the shell, or throws it past a chunk."""

import contextlib
import random
from itertools import accumulate
from math import degrees
from unittest.mock import Mock

import numpy as np
import pytest

from rocky_common.errors import RockyError
from rocky_common.live_turn import Phase
from rocky_motion.body.backends.kinematic import KinematicBody
from rocky_motion.body.driver import Command, Driver, Mode
from rocky_motion.body.settings import BodySettings
from rocky_motion.kinematics.envelope import Envelope, centred
from rocky_motion.kinematics.pose import ASLEEP, LOWERED, REST, ZERO, Pose, in_degrees
from rocky_motion.kinematics.shell import Shell
from rocky_motion.motion.emotes import SHIPPED, Emote, read_emotes
from rocky_motion.motion.limits import limits_of
from rocky_motion.motion.motion_mixer import PERIOD, MotionMixer
from rocky_motion.motion.settings import MotionSettings
from rocky_motion.policy.chunk import Chunk
from rocky_motion.teaching.fitting import fit
from rocky_motion.teaching.move import Move

EMOTES = read_emotes(SHIPPED)[0]
ENVELOPE = Envelope()
IN_THE_SHELL = REST.plus(in_degrees(z=-40, pitch=-20))
SOURCES = ("emote", "stored move", "fitted move", "chunk", "gaze", "layers", "lesson", "body alone")


def low_pose(chance):
    """More often than not, one that is in the shell."""
    x, y, z, roll, pitch, yaw, body = (chance.uniform(-1, 1) for _ in range(7))
    head = 0.03 * x, 0.03 * y, 0.03 * z - 0.02, 0.7 * roll, 0.7 * pitch, 1.2 * yaw + body
    return REST.plus(Pose(*head, body))


def ask(rocky, source, chance, now):
    poses = [low_pose(chance) for _ in range(3)]
    rocky.emotes = EMOTES | {"wild": Emote((0, 0.01, 0.4, 0.8, 0.81), (ZERO, *poses, ZERO))}
    match source:
        case "emote":
            rocky.emote("wild")
        case "stored move":  # as a version without the shell limit may have fitted it
            rocky.emotes["wild"] = Move([n for pose in poses for n in pose * 15])
            rocky.emote("wild")
        case "fitted move":
            rocky.emotes["wild"] = Move(
                fit([0, 0.3, 0.6], poses, limits_of(MotionSettings())).numbers
            )
            rocky.emote("wild")
        case "chunk":
            rocky.follow_policy(Chunk(now, [now + 0.01, now + 0.6, now + 0.61], poses), now)
        case "gaze":
            rocky.look_towards(chance.uniform(-3, 3), chance.uniform(-1, 1), 2.0)
        case "layers":
            rocky.attention.see_face(chance.uniform(-1, 1), chance.uniform(0, 1), 0.0)
            rocky.follow_turn(chance.choice(list(Phase)), watching=chance.random() < 0.5)
            rocky.follow_playback(1.0, speaking=True)
            rocky.emote(chance.choice(sorted(EMOTES)))
        case "lesson":  # a hand presses him down, and he takes hold there
            lesson = rocky.lesson or rocky.begin_lesson(30.0, Mock())
            lesson.measure(now, poses[0], Mode.GUIDED)
            if chance.random() < 0.5:
                lesson.abandon("cancelled")


def commands(source, seed, requests=4):
    """What motion publishes, and what the body then sends to the motors."""
    chance, now, body = random.Random(f"{source} {seed}"), 0.0, KinematicBody()
    rocky = MotionMixer(MotionSettings(), EMOTES, chance)
    rocky.wake_from(chance.choice([REST, ASLEEP, low_pose(chance)]))
    driver = Driver(body, Envelope(), BodySettings())
    for _ in range(requests):
        asked = chance.choice(SOURCES) if source == "all at once" else source
        with contextlib.suppress(RockyError):  # he may be busy with the last
            ask(rocky, asked, chance, now)
        foreign = low_pose(chance) if asked == "body alone" else None
        halts_at = chance.randrange(600)
        for tick in range(chance.randrange(60, 200)):
            now += PERIOD
            if tick == halts_at:
                rocky.halt()
            yield (pose := rocky.tick(now))
            if tick % 2:
                driver.tick(now, Command(foreign or pose, False, now))
                yield body.read().pose


def touching(meshes, poses):
    """Only a pose within half a millimetre of one that has been checked is skipped."""
    checked = []
    for pose in poses:
        moves = (np.abs(np.subtract(pose, each)) for each in checked[-3:])
        if not any(move[:3].sum() + 0.1 * move[3:7].sum() < 0.0005 for move in moves):
            checked.append(pose)
    return list(filter(meshes.touch, checked))


def test_the_meshes_tell_a_head_in_the_shell_from_one_that_is_clear(meshes):
    assert [meshes.touch(pose) for pose in (IN_THE_SHELL, REST, LOWERED)] == [True, False, False]
    chance = random.Random(0)
    assert sum(meshes.touch(low_pose(chance)) for _ in range(20)) > 10


@pytest.mark.parametrize("source", [*SOURCES, "all at once"])
def test_no_command_puts_the_head_in_the_shell(meshes, source):
    assert touching(meshes, commands(source, seed=0)) == []


def test_no_goal_is_admitted_inside_the_shell(meshes):
    chance = random.Random(0)
    assert touching(meshes, [ENVELOPE.admit(low_pose(chance)) for _ in range(300)]) == []


@pytest.mark.parametrize("pose", [IN_THE_SHELL, REST.plus(in_degrees(yaw=35, pitch=20))])
def test_he_shifts_his_head_off_the_rim_rather_than_look_elsewhere(pose):
    assert ENVELOPE.admit(pose)[3:] == pose[3:]


def test_the_centred_head_that_goals_shrink_towards_is_admitted_at_every_twist():
    for twist in range(-64, 65):
        pose = centred(REST.plus(in_degrees(yaw=twist)))
        assert ENVELOPE.admit(pose) is pose


def test_skipping_a_measurement_of_the_gap_never_changes_the_answer():
    chance, shell, pose = random.Random(0), Shell(), REST
    for _ in range(2000):
        pose = pose.towards(low_pose(chance), chance.uniform(0, 0.1))
        assert shell.clears(pose, 0.002) == (shell.gap(pose) >= 0.002)


def overshoot(arrivals, seconds):
    """The most degrees by which a command passes every pose asked for so far, or his own."""
    quiet = MotionSettings(breathing=0.0, glance_interval=0.0)
    rocky, asked, worst = MotionMixer(quiet, {}, random.Random(0)), [REST], 0.0
    for now in np.arange(0, seconds, PERIOD).tolist():
        while arrivals and arrivals[0][0] <= now:
            with contextlib.suppress(RockyError):  # it is wholly past
                rocky.follow_policy(chunk := arrivals.pop(0)[1], now)
                asked = [np.min([*asked, *chunk.poses], 0), np.max([*asked, *chunk.poses], 0)]
        pose = np.array(rocky.tick(now))
        worst = max(worst, *(asked[0] - pose)[3:], *(pose - asked[-1])[3:])
    return degrees(worst)


def abrupt_chunks(seed):
    """Steps, spikes and ramps within his reach, which overlap, come late and contradict."""
    chance, arrivals, now = random.Random(seed), [], 0.3
    sizes = [chance.choice([0, 0.3, 1]) * most for most in (0.02,) * 3 + (0.6, 0.6, 1, 1, 0.2, 0.2)]
    for _ in range(chance.randint(1, 4)):
        gaps = [chance.choice([0.001, 0.01, 0.1, 0.4, 1]) for _ in range(chance.randint(1, 5))]
        offsets = [Pose._make(chance.uniform(-size, size) for size in sizes) for _ in gaps]
        poses = [ENVELOPE.admit(REST.plus(offset)) for offset in offsets]
        times = [now + ahead for ahead in accumulate(gaps)]
        arrivals.append((now + chance.choice([0, 0.1]), Chunk(now, times, poses)))
        now += chance.choice([0.11, 0.3, 1])
    return arrivals


def test_a_chunk_that_ends_in_a_step_is_not_followed_past_its_end():
    poses = [REST, REST, REST._replace(yaw=0.2)]
    assert overshoot([(0.3, Chunk(0.3, [0.3, 1.3, 1.31], poses))], 3) < 0.01


@pytest.mark.parametrize("seed", range(40))
def test_no_command_overshoots_the_chunks_by_two_degrees(seed):
    assert overshoot(abrupt_chunks(seed), 6) < 2
