from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_brain.speech.piece import Piece, Tag
from rocky_brain.turns.conversation import Conversation
from rocky_brain.turns.stop_words import includes_stop, is_stop
from rocky_brain.turns.turn import Source, refusal
from rocky_common.live_turn import CueKind, Heard, Phase
from rocky_people.voice import Voice


def utterance(burst, status, text):
    times = {"age": 0.4, "end_of_speech": 0.1, "transcript": 0.3, "duration": 1.0}
    return SimpleNamespace(burst=burst, status=status, text=text, voice=Voice("", (), 1.0), **times)


class Rig:
    """The graph, the mind and the clock around one conversation."""

    def __init__(self):
        self.now = 100.0
        self.states, self.clauses, self.cues, self.records = [], [], [], []
        self.asked, self.concluded, self.taken_back = [], [], []
        self.thinking = self.committed = False
        self.talk = Conversation(
            self, self, lambda: self.now, first_id=1, speech_timeout=10, name="Rocky"
        )
        self.talk.publish_state()

    def publish_state(self, state):
        self.states.append(state)

    def publish_clause(self, turn_id, index, text, *, last):
        self.clauses.append((turn_id, text))

    def publish_cue(self, turn_id, kind, name):
        self.cues.append("HALT" if kind is CueKind.HALT else name)

    def publish_record(self, outcome):
        self.records.append(outcome)

    def anticipate(self, words):
        self.anticipated = words

    def begin(self, turn_id, heard, speaker, voice=None):
        self.speaker, self.voice = speaker, voice
        assert not self.thinking
        self.asked.append(heard)
        self.thinking, self.committed = True, False

    def commit(self):
        self.committed = True

    def cancel(self):
        self.thinking = False

    def take_back(self):
        self.taken_back.append(self.asked[-1])

    def conclude(self, outcome):
        self.concluded.append(outcome)

    @property
    def state(self):
        return self.states[-1]

    def hear(self, burst, status, text=""):
        self.talk.person_spoke(burst)
        self.talk.heard(utterance(burst, status, text))

    def write(self, *pieces, error=""):
        for piece in pieces:
            self.talk.wrote(self.state.turn_id, Piece(piece) if isinstance(piece, str) else piece)
        self.talk.finished_writing(self.state.turn_id, error)

    def play(self, clauses=0.0, *, finished=False, paused=False):
        self.talk.played(self.state.turn_id, clauses, finished=finished, paused=paused)


@pytest.fixture
def rig():
    return Rig()


def test_a_turn_passes_through_every_phase_and_is_timed(rig):
    rig.hear(1, Heard.DRAFT, "Hello.")
    rig.hear(1, Heard.FINAL, "Hello.")
    rig.now += 0.2
    rig.talk.first_token(1)
    rig.now += 0.05
    rig.write("Good day.")
    rig.now += 0.1
    rig.play(0.1)
    rig.play(finished=True)
    assert list(dict.fromkeys(state.phase for state in rig.states)) == list(Phase)
    assert rig.state.phase is Phase.LISTENING
    assert rig.asked == ["Hello."]
    (record,) = rig.records
    assert (record.heard, record.spoken, record.interrupted) == ("Hello.", "Good day.", False)
    assert list(record.timings.values()) == pytest.approx([0.1, 0.3, 0.2, 0.05, 0.1, 0.75])


def test_a_draft_leaves_no_trace_when_the_person_goes_on(rig):
    rig.hear(1, Heard.DRAFT, "My cat is")
    rig.write("Cat is what?")
    rig.talk.person_spoke(2)
    assert not any([rig.thinking, rig.committed, rig.records, rig.cues, rig.state.turn_id])


def test_the_acknowledgement_comes_before_the_words_and_only_once(rig):
    rig.hear(1, Heard.ENDING)
    assert (rig.cues, rig.state.phase) == (["thinking"], Phase.THINKING)
    rig.hear(1, Heard.FINAL, "Hello.")
    assert rig.cues == ["thinking"]


@pytest.mark.parametrize("played", [0.0, 0.3])
def test_a_turn_is_taken_back_and_joined_if_the_person_was_only_pausing(rig, played):
    rig.hear(1, Heard.FINAL, "I have two brothers.")
    rig.write("Two is good number.")
    rig.now += 0.5
    rig.play(played)
    rig.hear(2, Heard.FINAL, "And one sister.")
    assert rig.asked[-1] == "I have two brothers. And one sister."
    assert not rig.concluded
    assert rig.taken_back == ["I have two brothers."]
    assert rig.voice.seconds == 2


def test_overheard_talk_drops_no_draft_and_does_not_make_two_questions_one(rig):
    rig.talk.overhearing = True
    rig.hear(1, Heard.DRAFT, "Rocky.")
    rig.hear(1, Heard.DRAFT, "Rocky. Is it late?")
    rig.talk.person_spoke(2)
    rig.talk.heard(utterance(1, Heard.FINAL, "Rocky. Is it late?"))
    rig.write("It is very late indeed.")
    rig.talk.person_spoke(3)
    rig.play(0.5)
    rig.now += 4
    rig.hear(4, Heard.FINAL, "Why?")
    assert rig.asked == ["Rocky.", "Rocky. Is it late?", "Why?"]


def test_an_overheard_stop_ends_the_turn_and_begins_none(rig):
    rig.talk.begin(Source.TYPED, "Tell me a story.")
    rig.talk.halt()
    assert (rig.cues[-1], rig.state.turn_id, rig.records[0].interrupted) == ("HALT", 0, True)


def test_doubtful_words_are_asked_for_again_and_never_reach_the_mind(rig):
    for status in (Heard.DRAFT, Heard.FINAL):
        rig.talk.misheard(utterance(1, status, "My cap is measles."), "Again?")
    rig.play(finished=True)
    assert [record.spoken for record in rig.records] == ["Again?"]
    assert (rig.asked, rig.committed, rig.state.settled_burst) == ([], False, 1)


@pytest.mark.parametrize(("status", "first"), [(Heard.DRAFT, "My cat"), (Heard.FINAL, "Wait.")])
def test_words_that_were_never_stored_are_not_taken_back(rig, status, first):
    rig.hear(1, status, first)
    rig.hear(2, Heard.FINAL, "Miso is hungry.")
    assert not rig.taken_back


def test_the_mind_and_the_record_are_told_who_typed(rig):
    rig.talk.begin(Source.TYPED, "Hello.", silent=True, speaker="Ada")
    rig.write("Good day.")
    assert rig.speaker == rig.records[0].speaker == "Ada"


def test_a_turn_whose_tool_has_run_is_not_run_again(rig):
    rig.hear(1, Heard.FINAL, "Remember this.")
    rig.talk.used_tool(1, "remember_fact")
    rig.hear(2, Heard.FINAL, "And that.")
    assert rig.asked[-1] == "And that."
    assert rig.records[0].tools == ("remember_fact",)


def test_a_good_night_said_in_two_breaths_does_not_wake_him(rig):
    rig.hear(1, Heard.FINAL, "Good night.")
    rig.talk.used_tool(1, "keep_watch", repeatable=True)
    rig.hear(2, Heard.FINAL, "Rocky.")
    assert rig.asked[-1] == "Good night. Rocky."


def test_an_interruption_stops_the_model_and_history_ends_where_he_was_cut_off(rig):
    rig.hear(1, Heard.FINAL, "Count.")
    rig.write("One is first.", "Two comes right after.", "Three.", "Four.", "Five.")
    rig.now += 3
    rig.play(1.5)
    rig.hear(2, Heard.PARTIAL, "Stop")
    assert not rig.thinking
    assert rig.state.turn_id == 0
    assert rig.concluded[0].spoken == "One is first. Two comes"
    assert rig.records[0].interrupted


@pytest.mark.parametrize(
    "heard",
    [
        "Stop",
        "STOP!!!",
        "Stop moving.",
        "No, no, stop it, stop it!",
        "Rocky could you please be quiet",
        "Wait. Hold on, Rocky!",
        "Freeze, thank you.",
        "That’s enough.",
        "Don't move",
    ],
)
def test_a_stop_word_counts_with_politeness_and_his_name_around_it(heard):
    assert is_stop(heard, "Rocky")


@pytest.mark.parametrize(
    "heard",
    [
        "The bus stop is far.",
        "Don't stop!",
        "I can't wait",
        "Does water freeze?",
        "Nonstop",
        "Stopwatch, please",
        "No, Rocky.",
        "",
    ],
)
def test_a_stop_word_inside_a_sentence_does_not_count(heard):
    assert not includes_stop(heard, "Rocky")


def test_the_name_around_a_stop_word_is_the_personas():
    assert is_stop("Mr. R2 (Jr) stop", "Mr. R2 (Jr)")
    assert not is_stop("Rocky stop", "Pip")


def test_a_stop_with_more_to_say_halts_him_and_is_left_to_the_mind(rig):
    rig.hear(1, Heard.FINAL, "Stop, that hurts!")
    assert "HALT" in rig.cues
    assert not is_stop(rig.asked[-1], "Rocky")


@pytest.mark.parametrize("how", [Heard.PARTIAL, Heard.DRAFT, Heard.FINAL, "typed"])
@pytest.mark.parametrize("phase", Phase)
def test_stop_halts_him_in_every_phase_without_waiting_for_the_endpoint(rig, phase, how):
    if phase is not Phase.LISTENING:
        rig.hear(1, Heard.DRAFT if phase is Phase.DRAFTING else Heard.FINAL, "Do a dance.")
        rig.write("Rocky dance now, long long dance.")
        rig.play(0.3 * (phase is Phase.SPEAKING))
    assert rig.state.phase is phase
    if how == "typed":
        rig.talk.begin(Source.TYPED, "Stop moving")
    else:
        rig.hear(2, how, "Stop moving")
    assert rig.cues.count("HALT") == 1
    assert rig.state.turn_id == 0 if how is Heard.PARTIAL else rig.asked[-1] == "Stop moving"
    assert [each.interrupted for each in rig.concluded] == [True] * (phase > Phase.DRAFTING)


def test_a_noise_after_stop_does_not_bring_back_the_request_before_it(rig):
    rig.hear(1, Heard.FINAL, "Do a dance.")
    rig.hear(2, Heard.PARTIAL, "Rocky")
    rig.hear(2, Heard.PARTIAL, "Rocky stop")
    rig.hear(3, Heard.NOTHING)
    assert not rig.thinking


def test_his_own_words_do_not_stop_him(rig):
    rig.talk.begin(Source.SAY, "Stop.")
    assert not rig.cues


@pytest.mark.parametrize("error", ["", "it broke"])
def test_a_silent_turn_makes_no_sound_and_ends_once_it_is_written(rig, error):
    rig.talk.begin(Source.TYPED, "Hello.", silent=True)
    tags = Tag("happy"), Tag("remember", kind=CueKind.CHORD)
    rig.write("Good day.", Piece("Friend.", tags), error=error)
    assert (rig.clauses, rig.cues, rig.state.phase) == ([], ["happy"], Phase.LISTENING)
    assert (rig.records[0].spoken, rig.records[0].error) == ("Good day. Friend.", error)


def test_he_carries_on_after_a_cough(rig):
    rig.hear(1, Heard.FINAL, "Count.")
    rig.write("One two.")
    rig.play(0.5)
    rig.hear(2, Heard.NOTHING)
    assert (rig.state.turn_id, rig.state.phase, rig.state.settled_burst) == (1, Phase.SPEAKING, 2)


def test_the_late_words_of_a_dead_turn_are_dropped(rig):
    rig.hear(1, Heard.FINAL, "Spoken.")
    rig.talk.begin(Source.TYPED, "Typed.")
    rig.talk.wrote(1, Piece("Too late."))
    rig.write("In time.")
    assert [clause for clause in rig.clauses if clause[1]] == [(2, "In time.")]
    assert rig.records[0].interrupted


def test_a_tag_fires_when_its_words_are_played(rig):
    rig.talk.begin(Source.SAY, "")
    rig.write("One.", Piece("Two three.", (Tag("happy", 0.5),)), Piece("", (Tag("yes"),)))
    rig.play(1.4)
    assert rig.cues == []
    rig.play(1.6)
    assert rig.cues == ["happy"]
    rig.play(finished=True)
    assert rig.cues == ["happy", "yes"]


def test_a_model_failure_is_owned_after_what_was_written_has_played(rig):
    rig.talk.begin(Source.TYPED, "Hello.")
    rig.write("Good.", error="it broke")
    assert "cannot_think" not in rig.cues
    rig.play(finished=True)
    assert rig.cues[-1] == "cannot_think"
    assert (rig.records[0].spoken, rig.records[0].error) == ("Good.", "it broke")
    assert rig.state.phase is Phase.LISTENING


@pytest.mark.parametrize(("played", "cues"), [(True, 1), (False, 2)])
def test_a_failure_clip_that_the_speaker_missed_is_cued_once_more(rig, played, cues):
    rig.hear(1, Heard.FAILED)
    rig.talk.speaker_reported(0, speaking=played)
    for _ in range(2):
        rig.now += 5
        rig.talk.speaker_reported(0, speaking=False)
    assert rig.cues.count("cannot_hear") == cues


def test_a_reply_is_not_held_for_ever_by_a_speaker_that_died_while_paused(rig):
    rig.talk.begin(Source.SAY, "")
    rig.write("Good.")
    rig.play(paused=True)
    rig.now += 120
    rig.talk.check_progress()
    assert rig.state.phase is Phase.LISTENING


def test_speech_that_never_plays_fails_the_turn_unless_a_person_holds_it(rig):
    rig.talk.begin(Source.SAY, "")
    rig.write("Good.")
    rig.play(paused=True)
    rig.now += 60
    rig.talk.check_progress()
    assert not rig.records
    rig.play()
    rig.now += 11
    rig.talk.check_progress()
    assert rig.cues[-1] == "cannot_speak"
    assert rig.state.phase is Phase.LISTENING


def test_a_draft_is_given_up_when_the_listener_dies(rig):
    rig.hear(1, Heard.DRAFT, "My cat is")
    rig.now += 7
    rig.talk.check_progress()
    assert rig.state.phase is Phase.LISTENING


def test_a_megabyte_of_text_is_refused_with_the_limit():
    assert "4,000" in refusal("x" * 1_000_000)
    assert "empty" in refusal(" \n")
    assert refusal("Hello.") is None


@given(st.lists(st.sampled_from([*Heard, "type", "cancel", "write", "play", "finish", "wait"])))
def test_in_any_order_of_events_each_goal_ends_exactly_once(events):
    rig, begun, ended = Rig(), [], []
    for burst, event in enumerate(events, start=1):
        if isinstance(event, Heard):
            rig.hear(burst, event, "Some words.")
        elif event == "type":
            turn = rig.talk.begin(Source.TYPED, "Typed.")
            turn.on_end = lambda outcome: ended.append(outcome.turn_id)
            begun.append(turn.id)
        elif event == "cancel":
            rig.talk.cancel()
        elif event == "write":
            rig.write("One two three four.")
        elif event == "wait":
            rig.now += 11
            rig.talk.check_progress()
        elif rig.state.phase > Phase.DRAFTING:
            rig.play(0.5, finished=event == "finish")
    rig.talk.cancel()
    assert ended == begun
    assert not rig.thinking
    assert rig.state.turn_id == 0
