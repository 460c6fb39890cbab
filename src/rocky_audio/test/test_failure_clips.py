"""What audio_io and the listener do when the rest of Rocky stops answering."""

import numpy as np
import pytest

from rocky_audio import pcm
from rocky_audio.audio_io.announcer import Announcer
from rocky_audio.audio_io.devices import FRAME
from rocky_audio.audio_io.failure_clips import FailureClips
from rocky_audio.audio_io.floor import Floor
from rocky_audio.audio_io.mixer import Mixer
from rocky_audio.audio_io.settings import AudioSettings
from rocky_audio.audio_io.sounds import Sounds
from rocky_audio.audio_io.voice_bus import Chunk
from rocky_audio.listener.broken_speech import BrokenSpeech
from rocky_audio.speech_frame import SpeechFrame
from rocky_common.health import Health
from rocky_common.live_turn import NO_TURN, CueKind, Phase
from rocky_common.roll_call import ROUND, RollCall

PC = ("listener", "conversation", "voice")


class Rig:
    def __init__(self, clock, apart):
        self.clock, self.states = clock, 0
        self.floor, self.mixer, self.roll = Floor(clock), Mixer(AudioSettings()), RollCall(PC)
        self.failures = FailureClips(self.floor, self.mixer, self.roll, clock, apart=apart)
        self.follow(NO_TURN, Phase.LISTENING)
        self.wait(1, PC)

    def follow(self, turn_id, phase):
        self.states += 1
        self.failures.follow(turn_id, self.states)
        self.mixer.follow(turn_id, phase)

    def reply(self, seconds, *, last):
        self.follow(1, Phase.THINKING)
        samples = np.full(round(seconds * pcm.RATE), 0.1, np.float32)
        self.mixer.add_speech(Chunk(1, 0, len(samples), samples, last))

    def speak(self, burst):
        self.floor.hear(SpeechFrame(burst, pcm.silence(0), 0.0))

    def wait(self, seconds, reporting=()):
        """The clips that he says meanwhile."""
        clips = []
        for _ in range(round(seconds / ROUND)):
            self.clock.now += ROUND
            for _ in range(round(ROUND * pcm.RATE / FRAME)):
                self.playback = self.mixer.render(floor_taken=self.floor.taken).playback
            self.roll.take(reporting)
            if failure := self.failures.due():
                clips.append(failure.clip)
        return clips


@pytest.fixture
def robot(clock):
    return Rig(clock, apart=True)


def test_with_the_pc_gone_he_is_quiet_until_spoken_to_and_then_does_not_nag(robot):
    assert robot.wait(60) == []
    said = []
    for burst in range(1, 6):
        robot.speak(burst)
        said += robot.wait(2)
    assert said == ["cannot_reach", "", "", "", "cannot_reach"]


def test_the_link_is_back_only_once_speech_would_be_heard(robot):
    announced = []
    health = Health(lambda level, message: announced.append(message))
    announcer = Announcer(Sounds(), robot.mixer, robot.failures, health)
    robot.wait(3)
    announcer.own_up(heard=False)
    assert "cannot reach the PC" in announced[-1]
    robot.wait(1, PC)
    for heard in (False, True):
        announcer.own_up(heard=heard)
        assert robot.mixer.render(floor_taken=False).mix.any() == heard
        assert (announced[-1] == "the link works again") == heard


def test_a_halt_ends_a_recorded_line(robot):
    announcer = Announcer(Sounds(), robot.mixer, robot.failures, Health(lambda *_: None))
    announcer.cue(CueKind.CLIP, "cannot_think", NO_TURN)
    assert robot.mixer.render(floor_taken=False).playback.speaking
    announcer.cue(CueKind.HALT, "", NO_TURN)
    robot.mixer.render(floor_taken=False)  # it fades out
    assert not robot.mixer.render(floor_taken=False).playback.speaking


def test_on_one_host_there_is_no_pc_to_blame(clock):
    rig = Rig(clock, apart=False)
    rig.wait(10)
    rig.speak(1)
    assert rig.wait(10) == ["cannot_hear"]


def test_one_dead_node_is_not_taken_for_a_lost_link(robot):
    robot.speak(1)
    assert robot.wait(10, ["voice"]) == ["cannot_hear"]


def test_a_reply_that_is_cut_off_is_played_as_far_as_it_came_and_then_announced(robot):
    robot.reply(6, last=False)
    assert robot.wait(5.5) == []
    assert robot.wait(5) == ["cannot_reach"]
    assert not robot.playback.speaking
    assert robot.mixer.broken_turn == 1


def test_a_reply_that_arrived_whole_needs_no_clip(robot):
    robot.reply(6, last=True)
    assert robot.wait(20) == []


def test_a_slow_model_is_waited_for_while_the_conversation_reports(robot):
    robot.follow(1, Phase.THINKING)
    assert robot.wait(60, PC) == []


@pytest.mark.parametrize(("restarted", "said"), [(True, ["cannot_think"]), (False, [])])
def test_a_restart_that_forgets_a_turn_is_announced_but_a_cancel_is_not(robot, restarted, said):
    robot.follow(1, Phase.THINKING)
    robot.states *= not restarted
    robot.follow(NO_TURN, Phase.LISTENING)
    assert robot.wait(2, PC) == said
    assert robot.failures.already_announced == restarted
    robot.speak(1)
    assert not robot.failures.already_announced


def test_a_reply_is_broken_once_this_node_has_been_frozen(robot):
    robot.reply(6, last=False)
    robot.clock.now += 7
    assert robot.wait(1, PC) == []
    assert robot.mixer.broken_turn == 1


@pytest.mark.parametrize("talked_over", [True, False])
def test_an_answer_waits_for_a_failure_clip_unless_the_person_talked_over_that(robot, talked_over):
    robot.mixer.add_clip(np.ones(5 * pcm.RATE, np.float32))
    robot.mixer.render(floor_taken=talked_over)
    robot.reply(0.5, last=True)
    robot.wait(1, PC)
    assert robot.playback.finished == talked_over


def test_a_mixer_that_starts_in_the_middle_of_a_turn_plays_none_of_it():
    mixer = Mixer(AudioSettings())
    mixer.follow(1, Phase.SPEAKING)
    mixer.add_speech(Chunk(1, 3, FRAME, np.ones(FRAME, np.float32)))
    assert not mixer.render(floor_taken=False).voice.any()
    assert mixer.broken_turn == 1
    mixer.follow(2, Phase.THINKING)
    assert mixer.broken_turn == NO_TURN


@pytest.mark.parametrize(
    ("last", "settled", "broken"),
    [(False, False, True), (True, False, False), (False, True, False)],
)
def test_speech_has_broken_off_only_without_its_last_frame_or_its_answer(last, settled, broken):
    speech = BrokenSpeech()
    speech.hear(SpeechFrame(1, pcm.silence(0), 0.0))
    assert not speech.look()
    speech.hear(SpeechFrame(1, pcm.silence(0), 0.5, last=last))
    if settled:
        speech.settled()
    assert any(speech.look() for _ in range(20)) == broken
