"""listen:=addressed, with models that know who said what from the value of each sample."""

import math

import numpy as np
import pytest

from rocky_audio.audio_io.floor import Floor
from rocky_audio.audio_io.voice_gate import VoiceGate
from rocky_audio.listener import attention
from rocky_audio.listener.attention import Mode, State
from rocky_audio.listener.listener import Listener
from rocky_audio.listener.models import Models
from rocky_audio.listener.recogniser import Transcript
from rocky_audio.listener.scripted import ScriptedRecogniser
from rocky_audio.listener.settings import ListenerSettings
from rocky_audio.speech_frame import SpeechFrame
from rocky_common.errors import RockyError
from rocky_common.live_turn import Heard
from rocky_people.voice import Voice

STEP = 0.032
NEWS = "The leader has left the conference."


class Room(ScriptedRecogniser):
    def __init__(self, listen="addressed", name="Rocky"):
        self.now, self.said, self.heard, self.screened = 0.0, {}, [], []
        self.results, self.recognitions, self.face, self.turns = [], 0, None, 0
        self.gate = VoiceGate(lambda window: float(window.any()), 0.5, 0)
        models = self.models = Models(self, self.embed)
        models.expect(name, ())
        self.listener = Listener(ListenerSettings(listen=listen), models, self, lambda: self.now)
        self.attention = self.listener.attention

    def say(self, who, text, seconds=1.5, decibels=0, over_rocky=False):
        value = np.float32(0.1 * 10 ** (decibels / 20) + len(self.said) * 1e-6)
        self.said[value] = who, text
        return self._pass(value, seconds, over_rocky)

    def pause(self, seconds=2.5):
        return self._pass(0.0, seconds, False)

    def television(self, lines=3, decibels=-12):
        for _ in range(lines):
            self.say("announcer", NEWS, 3, decibels).pause(0.35)
        return self

    def he_speaks(self, seconds=1.0):
        self.turns += 1
        self.attention.follow(self.turns, audible=True)
        self.pause(seconds).attention.follow(0, audible=False)
        return self

    @property
    def answered(self):
        return [each.text for each in self.heard if each.status is Heard.FINAL]

    def _pass(self, value, seconds, over_rocky):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            self.listener.facing.see([] if self.face is None else [(self.face, 1.0)], self.now)
            for frame in self.gate.hear(np.full(512, value, np.float32), rocky_speaking=over_rocky):
                self.listener.hear(frame)
            while self.results and self.results[0][0] < self.now:
                _, done, result = self.results.pop(0)
                done(result)
            self.listener.tick()
        return self

    def _parts(self, samples):
        return [said for value, said in self.said.items() if (samples == value).sum() > 6000]

    def embed(self, samples):
        return Voice("".join(who for who, _ in self._parts(samples)[:1]), (), 1.0)

    def transcribe(self, samples, before, *, alert):
        self.recognitions += 1
        text = " ".join(text for _, text in self._parts(samples))
        return Transcript(text, float(text.endswith((".", "?"))))

    def work(self, task, done):
        self.results.append((self.now + 0.1, done, task()))

    def screen(self, text, stands_out, done):
        self.screened.append((text, stands_out))
        self.work(lambda: "fire" in text, done)

    def announce(self, utterance):
        self.heard.append(utterance)
        if utterance.status.settles:
            self.gate.settled_burst = utterance.burst


@pytest.fixture(autouse=True)
def voices_are_told_apart(monkeypatch):
    def evidence(one, other):
        return (5 if one.encoder == other.encoder else -5) * bool(one.encoder)

    monkeypatch.setattr(attention, "evidence", evidence)


@pytest.fixture
def room():
    return Room()


@pytest.fixture
def talking(room):
    room.say("Maya", "Hello Rocky.").pause().he_speaks().heard.clear()
    return room


def test_talk_that_is_not_for_him_is_recognised_once_and_leaves_no_word(room):
    room.television(10, decibels=0)
    assert room.listener.overhearing
    room.pause(11)
    assert room.recognitions == 10
    assert {(each.status, each.text, each.voice) for each in room.heard} == {
        (Heard.NOTHING, "", Voice())
    }
    assert not room.listener.overhearing


def test_with_listen_open_everything_is_for_him():
    assert Room("open").say("Maya", NEWS).pause().answered == [NEWS]


@pytest.mark.parametrize("name", ["Rocky", "Pip"])
@pytest.mark.parametrize("call", ["{}, is it late?", "Is it late, {}?", "Tell me, {}, is it late?"])
def test_he_answers_to_his_name_anywhere_in_the_sentence(name, call):
    room = Room(name=name).say("Maya", call.format("Bob")).pause()
    assert room.say("Maya", call.format(name)).pause().answered == [call.format(name)]


@pytest.mark.parametrize(
    ("first", "gap", "second"),
    [
        ("What time is it now?", 0.8, "Rocky?"),
        ("Rocky.", 0.8, "What time is it now?"),
        ("Rocky, my cat is", 1.5, "Miso."),
    ],
)
def test_a_call_with_a_pause_in_it_is_one_utterance(room, first, gap, second):
    room.say("Maya", first).pause(gap).say("Maya", second).pause()
    assert room.answered == [f"{first} {second}"]


@pytest.mark.parametrize("who", ["Maya", "Ben"])
def test_the_sentence_before_a_call_is_left_out(room, who):
    room.say(who, NEWS).pause(0.5).say("Maya", "Is it late, Rocky?").pause()
    assert room.answered == ["Is it late, Rocky?"]


@pytest.mark.parametrize("lines_before", [0, 3])
def test_a_question_over_a_second_voice_is_answered_alone(room, lines_before):
    room.television(lines_before).say("announcer", NEWS, 2, -12)
    room.say("Maya", "Is it late, Rocky?").say("announcer", NEWS, 4, -12)
    assert room.answered == ["Is it late, Rocky?"]
    room.say("Maya", "And tomorrow?").television()
    assert room.answered[1:] == ["And tomorrow?"]
    assert not any("leader" in each.text for each in room.heard)


def test_the_caller_goes_on_without_his_name_and_at_full_speed(talking):
    assert talking.attention.state is State.ATTENDING
    talking.say("Maya", "I like tea very much indeed, you know.", 0.9).pause(0.4)
    assert talking.answered == ["I like tea very much indeed, you know."]


@pytest.mark.parametrize("seconds", [0.6, 4])
def test_someone_else_does_not_go_on_for_the_caller(talking, seconds):
    talking.say("Ben", NEWS, seconds).pause()
    assert {each.status for each in talking.heard} == {Heard.NOTHING}


def test_two_people_who_have_called_him_can_both_go_on(talking):
    talking.say("Ben", "Rocky, it is me.").pause().he_speaks()
    talking.say("Maya", "And me.").pause().he_speaks().say("Ben", "Yes, us.").pause()
    assert talking.answered == ["Rocky, it is me.", "And me.", "Yes, us."]


def test_another_voice_over_his_own_pauses_him_only_until_it_is_known(talking):
    talking.say("Ben", NEWS, 0.5, over_rocky=True)
    assert not talking.listener.overhearing
    assert talking.say("Ben", NEWS, 1, over_rocky=True).listener.overhearing


def test_the_floor_is_not_given_to_talk_that_he_overhears(clock):
    floor = Floor(clock)
    floor.hear(SpeechFrame(7, np.zeros(0), 0.0))
    floor.overhearing, clock.now = True, 60
    assert not floor.taken
    assert floor.give_up() is None


def test_his_attention_lapses_and_long_quiet_ends_in_standby(talking):
    assert talking.pause(13).attention.state is State.WAITING
    assert not talking.say("Maya", NEWS).pause().answered
    talking.now += 600
    assert talking.attention.state is State.STANDBY


def test_a_voice_that_talks_over_every_answer_loses_his_attention(talking):
    for _ in range(4):
        talking.say("Maya", NEWS, over_rocky=True).pause().he_speaks()
    assert len(talking.answered) == 3


def test_someone_who_faces_him_needs_no_name(room):
    room.face = 0.2
    assert room.pause(1).say("Ben", "Is it late?").pause().answered == ["Is it late?"]


def test_a_face_does_not_speak_for_the_television_or_for_a_voice_from_elsewhere(room):
    room.television(1).face = 0.2
    room.television().pause(11).say("Ben", NEWS, 0.5)
    room.listener.facing.hear(math.pi / 2, room.now, from_head=False)
    assert not room.pause().answered


def test_in_standby_only_his_name_wakes_him(talking):
    talking.attention.follow(9, audible=False)
    talking.attention.request(Mode.STANDBY, 0)
    talking.attention.follow(9, audible=True)  # he says good night
    talking.attention.follow(0, audible=False)
    talking.face = 0.0
    assert not talking.pause(1).say("Maya", "Are you awake?").pause().answered
    assert talking.attention.state is State.STANDBY
    assert talking.say("Maya", "Wake up, Rocky.").pause().answered
    assert talking.attention.state is State.ATTENDING


def test_with_listen_open_any_words_end_standby():
    room = Room("open")
    room.attention.request(Mode.STANDBY, 0)
    assert room.attention.state is State.STANDBY
    assert room.say("Maya", NEWS).pause().attention.state is State.ATTENDING


def test_when_he_speaks_first_anyone_may_answer_but_not_the_television(room):
    assert room.he_speaks().say("Ben", "Thank you.").pause().answered == ["Thank you."]
    assert len(room.pause(13).television().he_speaks(0.2).television().answered) == 1


@pytest.mark.parametrize("mode", [Mode.ATTEND, Mode.OPEN])
def test_he_attends_on_request_for_as_long_as_was_asked(room, mode):
    room.attention.request(mode, 5)
    room.say("Ben", "Is it red?").pause().say("Maya", "Is it big?").pause()
    assert room.say("Zoe", NEWS).pause().answered == ["Is it red?", "Is it big?"]


@pytest.mark.parametrize(("mode", "duration"), [(7, 1), (0, -1), (1, math.nan), (1, 1e9)])
def test_a_bad_request_is_refused(room, mode, duration):
    with pytest.raises(RockyError, match=r"mode|duration"):
        room.attention.request(mode, duration)


def test_a_cry_for_help_needs_no_name_and_is_told_from_a_line_in_a_film(room):
    room.television(4).say("Ben", "There is a fire.").pause()
    assert room.answered == ["There is a fire."]
    assert [stands_out for _, stands_out in room.screened][-2:] == [False, True]


def test_he_does_not_apologise_for_failing_to_hear_the_television(room):
    room.television().listener.failed()
    assert Heard.FAILED not in [each.status for each in room.heard]
    room.pause(11).say("Maya", "Rocky?").listener.failed()
    assert room.heard[-1].status is Heard.FAILED


@pytest.mark.parametrize(
    ("words", "is_for_him"),
    [
        ("Lucy, go and get your shoes.", False),
        ("Lucy, is it late?", False),
        ("Lucy, my sister, is six.", True),
        ("Lucy, Ben and I went swimming.", True),
        ("Lucy, say hello to Rocky.", True),
        ("Lucy.", True),
        ("Well, it is late.", True),
    ],
)
def test_what_his_partner_says_to_someone_else_is_not_for_him(talking, words, is_for_him):
    talking.models.expect("Rocky", (), ["Lucy", "Ben"])
    assert talking.say("Maya", words).pause().answered == [words] * is_for_him
    assert talking.heard[-1].status.settles
    assert talking.say("Maya", "Where were we?").pause().answered[-1] == "Where were we?"


def test_a_warning_to_someone_else_is_still_heard(talking):
    talking.models.expect("Rocky", (), ["Lucy"])
    assert talking.say("Maya", "Lucy, there is a fire.").pause().answered
