"""How a replay is paced and judged, without a graph."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_bags.comparison import compare
from rocky_bags.movement import Point, divergence
from rocky_bags.pacing import SPEECH_LEAD, Pacer, Prompt, gates_for
from rocky_bags.recorded_model import Replies
from rocky_bags.replayed_microphone import ReplayedMicrophone
from rocky_bags.rules import Rules
from rocky_bags.timeline import Progress, Timeline
from rocky_common.names import body, memory, sound, turn
from rocky_common.stamps import write_stamp
from rocky_interfaces.msg import (
    Fact,
    JointCommand,
    ModelReply,
    Playback,
    TurnMemory,
    TurnRecord,
    TurnState,
)
from rocky_motion.kinematics.pose import REST, in_degrees
from rocky_motion.messages import write_pose
from rocky_motion.motion.limits import limits_of
from rocky_motion.motion.settings import MotionSettings

LONG = " ".join(f"word{number}" for number in range(30))


def at(seconds, message):
    write_stamp(message.header.stamp, round(seconds * 1e9))
    return message


def story_of(*records):
    timeline = Timeline()
    for number, fields in enumerate(records, 1):
        timeline.add(number, turn.TURN_RECORD, TurnRecord(turn_id=number, **fields))
    return timeline


def differences(recorded, replayed):
    found = compare(story_of(*recorded), story_of(*replayed), 10)
    return [each.where.partition(": ")[2] for each in found]


def cut_at(words):
    return {"spoken": " ".join(LONG.split()[:words]), "interrupted": True}


@pytest.mark.parametrize(
    ("recorded", "replayed", "expected"),
    [
        ({"heard": "My cat is Miso."}, {"heard": "my cat, is Meso"}, []),
        ({"heard": "My cat is Miso."}, {"heard": "My hat is missing."}, ["transcript"]),
        ({"heard": "Yes"}, {"heard": "No"}, ["transcript"]),
        ({"spoken": LONG}, {"spoken": LONG + " more"}, ["spoken text"]),
        (cut_at(5), cut_at(9), []),
        (cut_at(5), cut_at(20), ["spoken text"]),
        (cut_at(29), {"spoken": LONG}, []),
        (cut_at(5), {"spoken": LONG}, ["interrupted", "spoken text"]),
        ({"tools": ["remember_fact"]}, {}, ["tool calls"]),
        ({}, {"error": "stalled"}, ["failure"]),
    ],
)
def test_turns_are_compared_within_tolerances(recorded, replayed, expected):
    assert differences([recorded], [replayed]) == expected


def test_a_fact_that_is_no_longer_learned_is_a_difference():
    recorded, replayed = story_of({}), story_of({})
    recorded.add(1, memory.TURN_MEMORY, TurnMemory(turn_id=1, stored=[Fact(text="I keep bees")]))
    replayed.add(1, memory.TURN_MEMORY, TurnMemory(turn_id=1))
    (found,) = compare(recorded, replayed, 10)
    assert (found.recorded, found.replayed) == ("'I keep bees'", "none")


def test_a_missing_turn_is_one_difference_and_a_swap_is_two():
    one, two, three = ({"heard": word} for word in ("one", "two", "three"))
    assert differences([one, two, three], [one, three]) == ["turn order"]
    assert differences([one, two], [two, one]) == ["transcript"] * 2


def test_a_word_got_into_a_pause_is_no_turn():
    half, whole = {"heard": "My cat is", **cut_at(1)}, {"heard": "My cat is Miso"}
    assert differences([half, whole], [whole]) == []


def test_a_bags_control_characters_do_not_reach_the_terminal():
    (found,) = compare(story_of({"spoken": "\x1b[2J hello"}), story_of({}), 10)
    assert "\x1b" not in str(found)


def path(*angles):
    return [Point(time, angle) for time, angle in enumerate(angles)]


@given(st.lists(st.tuples(st.floats(-160, 160), st.integers(1, 4), st.floats(-5, 5)), min_size=1))
def test_neither_pace_nor_a_small_error_parts_two_movements(stops):
    slower = [angle + error for angle, repeats, error in stops for _ in range(repeats)]
    assert divergence(path(*(each[0] for each in stops)), path(*slower), 10, math.inf) is None


@pytest.mark.parametrize(
    ("recorded", "replayed", "angles"),
    [
        ((0, 70), (0, -70), (70, -70)),
        ((0, 70, -70, 0), (0, -70, 70, 0), (70, -70)),
        ((0, 70, 0), (0, 0), (70, 0)),
        ((0, 0), (0, 70, 0), (0, 70)),
    ],
)
def test_a_mirrored_missing_or_added_turn_parts_them(recorded, replayed, angles):
    found = divergence(path(*recorded), path(*replayed), 15, 100)
    assert (found.recorded, found.replayed) == angles


def test_an_idle_glance_is_left_out():
    timeline, command = Timeline(attentive_for=10), JointCommand()
    timeline.note_activity(0)
    for second in range(30):
        write_pose(command, in_degrees(yaw=25 * (second == 20)))
        timeline.add(second, body.JOINT_COMMANDS, command)
    assert {pose.yaw for _, pose in timeline.poses} == {0}


SPEAKING = Progress(answering=True, written=True, words=4)
COURSE = [(-math.inf, Progress()), (1.1, Progress(answering=True)), (4.0, SPEAKING)]
PROMPTS = [Prompt(1, 1, spoken=False), Prompt(4.2 + SPEECH_LEAD, 6, spoken=True)]


def paced(pacer, seconds, progress):
    for _ in range(round(seconds / 0.1)):
        pacer.advance(0.1, progress)
    return pacer.position


def test_an_interruption_waits_for_a_slow_reply():
    pacer = Pacer(gates_for(PROMPTS, COURSE), 0.5)
    paced(pacer, 1, Progress())
    assert paced(pacer, 30, replace(SPEAKING, words=3)) == 4.0
    assert paced(pacer, 1, SPEAKING) == pytest.approx(5.0)


def test_an_interruption_hurries_after_a_quick_reply():
    pacer = Pacer(gates_for(PROMPTS, COURSE), 0.5)
    paced(pacer, 1, Progress())
    assert paced(pacer, 0.1, SPEAKING) == 4.0
    assert pacer.skipped == pytest.approx((1.6, 4.0))


def test_a_graph_that_does_nothing_is_not_waited_for_long():
    assert paced(Pacer(gates_for(PROMPTS, COURSE), 0.5), 10, Progress()) > 4.5


def test_a_stall_lets_no_request_overtake_the_answer_before_it():
    course = [(-math.inf, Progress()), (1.5, Progress(turns=1))]
    pacer = Pacer(gates_for([Prompt(t, t, spoken=False) for t in (1, 1.501)], course), 0.5)
    for _ in range(3):
        pacer.advance(10, Progress(answering=pacer.position > 1))
    assert 1 < pacer.position < 1.501


def test_sound_that_is_held_up_or_skipped_stays_in_step_with_the_voice_detector():
    sent, now = bytearray(), [0.0]
    microphone = ReplayedMicrophone(sent.extend, lambda: now[0])
    microphone.play(b"a" * 640)
    now[0] = 1.0
    microphone.fill_gap()
    microphone.skip(b"b" * 5000)
    microphone.play(b"c" * 640)
    assert len(sent) > 20_000
    assert sent.index(b"c") % 1024 == (640 + 5000) % 1024


def test_the_model_gives_each_turns_last_reply_whatever_drafts_there_were():
    def reply(time, asked, said, **fields):
        return time + 0.5, at(time, ModelReply(asked=asked, pieces=[said], **fields))

    recorded = [reply(1, "My", "draft"), reply(2, "My cat", "first"), reply(6, "My cat", "second")]
    recorded += [reply(3, "[judge]", '{"leak": true}', aside=True, finished=True)]
    replies = Replies(recorded, [at(5, TurnRecord()), at(9, TurnRecord(interrupted=True))])
    answers = [replies.answer(asked, when) for asked, when in [("My", 0), ("my cat.", 5.5)]]
    assert [(each.say, each.linger > 0) for each in answers] == [("first", False), ("second", True)]
    assert "no reply" in replies.answer("Something else", 9).fail
    noted = [reply(1, "A story.", "first"), reply(6, "No.\n[an older note on it]", "second")]
    assert (
        Replies(noted, [at(5, TurnRecord()), at(9, TurnRecord())]).answer("No.", 0).say == "second"
    )
    assert [replies.aside(asked).say for asked in ("[judge]", "[x]")] == ['{"leak": true}', "{}"]


def broken_by(*poses):
    rules = Rules(limits_of(MotionSettings()))
    rules.count_commanders(1)
    for tick, pose in enumerate(poses):
        write_pose(command := JointCommand(), REST.plus(in_degrees(**pose)))
        rules.add(body.JOINT_COMMANDS, at(tick / 100, command))
    return [each.rpartition(" on ")[2] for each in rules.broken()]


def test_the_limits_are_rules():
    assert broken_by({}, {"yaw": 0.1}, {"yaw": 0.3}) == []
    assert broken_by({"pitch": 50}, {"pitch": 50}) == ["reach"]
    assert broken_by({}, {"yaw": 3}, {"yaw": 6}) == ["head speed"]


def test_a_second_commander_and_the_audio_of_a_dead_turn_break_rules():
    rules = Rules(limits_of(MotionSettings()))
    rules.add(turn.TURN_STATE, at(0, TurnState(turn_id=7)))
    rules.add(turn.TURN_STATE, at(5, TurnState()))
    rules.add(sound.PLAYBACK, at(5.1, Playback(turn_id=7, level=0.1)))
    rules.count_commanders(1)
    assert rules.broken() == []
    rules.add(sound.PLAYBACK, at(7, Playback(turn_id=7, level=0.1)))
    rules.count_commanders(2)
    assert rules.broken() == [
        "2 nodes published rocky/joint_commands",
        "he spoke a turn for 2.0 s after it had ended",
    ]
