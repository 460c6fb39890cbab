import numpy as np
import pytest

from rocky_audio import pcm
from rocky_audio.listener import endings
from rocky_audio.listener.cadence import Cadence, cadence
from rocky_audio.listener.endpointing import Endpointer, Task
from rocky_audio.listener.recogniser import Transcript
from rocky_audio.listener.settings import ListenerSettings
from rocky_audio.speech_frame import PAUSE, SpeechFrame
from rocky_common.live_turn import Heard

STEP = 0.032


class Person:
    """Speaks and pauses into an endpointer, whose recogniser takes 0.3 s to hear the next line."""

    def __init__(self, *lines, sounds_finished=1.0, confidence=1.0):
        self.lines, self.sounds_finished = list(lines), sounds_finished
        self.now, self.silence, self.confidence = 0.0, 0.0, confidence
        self.burst, self.job, self.jobs, self.heard = 0, None, [], []
        self.endpointer = Endpointer(
            self._start, self.heard.append, ListenerSettings(), lambda: self.now
        )

    def _start(self, job):
        assert self.job is None
        self.job = job
        self.jobs.append(job)

    def speak(self, seconds, over_rocky=False):
        self.burst += self.silence >= PAUSE or not self.burst
        self._pass(seconds, 0.0, over_rocky)
        return self

    def pause(self, seconds):
        self._pass(seconds, STEP, False)
        return self

    def _pass(self, seconds, quiet, over_rocky):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            self.silence = self.silence + quiet if quiet else 0.0
            samples = np.full(512, 0.0 if quiet else 0.1, np.float32)
            self.endpointer.hear(SpeechFrame(self.burst, samples, self.silence, over_rocky))
            job = self.job
            if job and job.task is Task.SOUND:
                self.job = None
                self.endpointer.sounded(job, self.sounds_finished)
            elif job and self.now - job.began > 0.3:
                self.job = None
                line = self.lines.pop(0)
                closure = 0.9 if line[-1:] == "." else 0.1
                self.endpointer.recognised(job, Transcript(line, closure, self.confidence))

    def said(self, status):
        return [utterance.text for utterance in self.heard if utterance.status is status]


def test_a_finished_sentence_is_acknowledged_and_ends_as_soon_as_its_words_are_known():
    person = Person("My cat is Miso.").speak(1).pause(0.5)
    assert [utterance.status for utterance in person.heard] == [Heard.ENDING, Heard.FINAL]
    assert person.heard[-1].end_of_speech < 0.1


def test_a_sentence_that_only_sounds_unfinished_is_acknowledged_once_its_words_are_known():
    person = Person("That was a joke.", sounds_finished=0.1).speak(1).pause(0.5)
    assert [utterance.status for utterance in person.heard] == [Heard.DRAFT, Heard.ENDING]
    assert person.pause(0.7).said(Heard.FINAL) == ["That was a joke."]


def test_a_150_ms_no_is_heard():
    assert Person("No").speak(0.15).pause(0.5).said(Heard.FINAL) == ["No"]


def test_a_long_pause_in_an_unfinished_sentence_gives_one_utterance():
    person = Person("My cat is", "My cat is Miso.").speak(1).pause(1.5).speak(0.5).pause(3)
    assert person.said(Heard.DRAFT) == ["My cat is"]
    assert person.said(Heard.FINAL) == ["My cat is Miso."]


def test_long_speech_is_read_ahead_without_its_punctuation():
    person = Person("I went to the mark.", "I went to the market.").speak(1.8).pause(0.6)
    assert person.said(Heard.PARTIAL) == ["I went to the mark"]
    assert person.said(Heard.FINAL) == ["I went to the market."]


def test_an_unfinished_sentence_is_answered_in_the_end():
    assert Person("My cat is").speak(1).pause(2.1).said(Heard.FINAL) == ["My cat is"]


def test_words_recognised_while_the_person_goes_on_are_partial():
    person = Person("I went.", "I went home.").speak(1).pause(0.13).speak(1).pause(1)
    assert person.said(Heard.PARTIAL) == ["I went"]
    assert person.said(Heard.FINAL) == ["I went home."]


@pytest.mark.parametrize("words", ["", "..."])
def test_a_noise_gives_no_turn(words):
    person = Person(words, sounds_finished=0.0).speak(0.3).pause(2)
    assert [utterance.status for utterance in person.heard] == [Heard.NOTHING]


def test_a_first_word_too_short_to_recognise_is_not_lost():
    person = Person("", "I like tea.").speak(0.13).pause(0.8).speak(1).pause(1)
    assert np.count_nonzero(person.jobs[-1].samples) > 1.1 * pcm.RATE
    assert person.said(Heard.FINAL) == ["I like tea."]


@pytest.mark.parametrize(
    "words", ["Mm-hmm.", "Uh-huh", "Yeah, right, I see.", "count in sixes", ""]
)
def test_a_murmur_a_cough_or_his_own_echo_does_not_interrupt_him(words):
    person = Person(words)
    person.endpointer.own_speech = "We count in sixes, on Erid."
    person.speak(0.4, over_rocky=True).pause(0.5)
    assert [utterance.status for utterance in person.heard] == [Heard.NOTHING]


def test_doubtful_words_are_marked_unless_they_are_much_the_same_twice():
    person = Person("My cap is measles.", "Pie cat.", "Pie cat.", confidence=0.1)
    for _ in range(3):
        person.speak(0.9).pause(2)
    finals = [each for each in person.heard if each.status is Heard.FINAL]
    assert [each.unsure for each in finals] == [True, True, False]


def test_okay_is_an_answer_when_he_is_not_speaking():
    assert Person("Okay.").speak(0.4).pause(0.5).said(Heard.FINAL) == ["Okay."]


def test_three_minutes_without_a_pause_are_recognised_in_pieces():
    person = Person(*(f"piece{index}." for index in range(200))).speak(180).pause(1)
    settled = [job for job in person.jobs if job.settles]
    assert max(len(job.samples) for job in person.jobs) < 15 * pcm.RATE
    assert (
        sum(np.count_nonzero(job.samples) for job in {*settled, person.jobs[-1]}) == 180 * pcm.RATE
    )
    (text,) = person.said(Heard.FINAL)
    assert len(text.split()) == len({*settled, person.jobs[-1]})


@pytest.mark.parametrize(
    ("text", "closure", "sounds_finished", "wait"),
    [
        ("What is it made of?", 0.97, 0.8, 0),
        ("It was bigger than it is.", 0.96, 0.6, 0),
        ("Yes please", 0.3, 0.3, 0),
        ("Look right.", 0.85, 0.4, 0),
        ("Turn your head", 0.3, 0.4, endings.WAIT),
        ("Do you like.", 0.7, 0.16, endings.WAIT),
        ("Go to the.", 0.9, 0.9, 2),
        ("That was a joke.", 0.9, 0.5, 0.5),
        ("That was a very good joke.", 0.9, 0.5, 0),
        ("How many legs?", 0.75, 0.5, endings.WAIT),
        ("I have two brothers", 0.1, 0.1, endings.WAIT),
        ("My cat is.", 0.4, 0.9, 2),
        ("My cat is called.", 0.9, 0.9, 2),
        ("What is my cat called?", 0.97, 0.8, 0),
        ("I went to the.", 0.9, 0.9, 2),
        ("It might have been made...", 0.1, 0.9, 2),
    ],
)
def test_the_wait_grows_with_doubt(text, closure, sounds_finished, wait):
    ending = endings.judge(text, closure, sounds_finished, 2.0)
    assert ending.silence == pytest.approx(wait, abs=0.01)


def vowel(pitches, levels):
    """Two seconds of a buzz that glides over its last half second."""
    times = np.arange(2 * pcm.RATE) / pcm.RATE
    pitch, level = (np.interp(times, (1.5, 1.8), each) for each in (pitches, levels))
    return (level * (np.cumsum(pitch / pcm.RATE) % 1 - 0.5)).astype(np.float32)


@pytest.mark.parametrize("pitch", [100, 220])
def test_a_voice_that_sinks_and_fades_sounds_more_finished_than_a_level_one(pitch):
    level = cadence(vowel((pitch, pitch), (0.3, 0.3)))
    sinking = cadence(vowel((pitch, pitch * 2 ** (-5 / 12)), (0.3, 0.1)))
    assert (level.fall, level.fade) == pytest.approx((0, 0), abs=1.5)
    assert (sinking.fall, sinking.fade) == pytest.approx((5, 9.5), abs=1.5)
    assert endings.judge_sound(0.5, level) < 0.2 < 0.6 < endings.judge_sound(0.5, sinking)


@pytest.mark.parametrize("samples", [0, 100, pcm.RATE])
def test_silence_has_no_cadence(samples):
    assert cadence(np.zeros(samples, np.float32)) == Cadence(0, 0)
