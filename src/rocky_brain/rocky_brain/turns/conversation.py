"""The turn state machine. docs/architecture.md has its picture.

    LISTENING ─pause─▶ DRAFTING ─commit─▶ THINKING ─first sample─▶ SPEAKING ─last sample─▶ LISTENING

One turn is alive at a time, and beginning one ends the one before. A stop word ends it too, and
halts whatever else he is doing, as soon as it is recognised.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable

from rocky_brain.speech.piece import Piece
from rocky_brain.turns.bursts import Bursts
from rocky_brain.turns.failure_clips import FailureClips
from rocky_brain.turns.ports import Graph, State, Thinker, Utterance
from rocky_brain.turns.stop_words import includes_stop, is_stop
from rocky_brain.turns.turn import MAX_CHARACTERS, Source, Stage, Turn
from rocky_common.errors import ErrorCode
from rocky_common.live_turn import NO_TURN, CueKind, Heard, Phase
from rocky_people.voice import Voice

_DRAFT_LIFE = 6.0  # s; the listener always settles a draft sooner, unless it has died
_LONGEST_PAUSE = 60.0  # s that a reply may wait for a person from whom the listener has no words


class Conversation:
    def __init__(
        self,
        graph: Graph,
        thinker: Thinker,
        clock: Callable[[], float],
        first_id: int,
        speech_timeout: float,
        name: str,
    ) -> None:
        #: There is talk that is not for him, so that a new burst says nothing.
        self.overhearing = False
        self._graph = graph
        self._thinker = thinker
        self._clock = clock
        self._ids = itertools.count(first_id)
        self._speech_timeout = speech_timeout
        self._name = name
        self._turn: Turn | None = None
        self._bursts = Bursts(began=clock())
        self._acknowledged = False  # the chord has sounded for the current burst
        self._first_half = ""  # of a sentence whose turn was taken back
        self._first_voice = Voice()  # in which that was said
        self._paused = False
        self._failure_clips = FailureClips(graph, clock)
        self._last_progress = clock()

    # The person

    @property
    def is_quiet(self) -> bool:
        """Nobody is in the middle of saying something to him."""
        return self.overhearing or self._bursts.are_settled

    def person_spoke(self, burst: int) -> None:
        if not self._bursts.note(burst, self._clock()) or self.overhearing:
            return
        self._acknowledged = False
        self._failure_clips.drop()
        if self._turn and self._turn.phase is Phase.DRAFTING and self._turn.burst != burst:
            self._drop()
        self.publish_state()

    def heard(self, utterance: Utterance) -> None:
        status = Heard(utterance.status)
        self._last_progress = self._clock()
        if status.settles:
            self._bursts.settled = utterance.burst
        if self.overhearing and utterance.duration:
            self._bursts.began = self._clock() - utterance.age - utterance.duration
        drafted = self._is_drafted(utterance)
        if not drafted and includes_stop(utterance.text, self._name):
            self._halt()
        if status is Heard.PARTIAL:
            self._interrupt()
            self._thinker.anticipate(self._joined(utterance.text))
        elif status is Heard.ENDING and (not self._turn or self._turn.phase is Phase.DRAFTING):
            self._acknowledge()
        elif status in (Heard.DRAFT, Heard.FINAL):
            if not drafted:
                self._draft(utterance)
            if status is Heard.FINAL:
                self._commit()
        elif status is Heard.NOTHING:
            self._acknowledged = False
            self._resume_first_half()
        elif status is Heard.FAILED:
            self._interrupt()
            self._turn = Turn(next(self._ids), Source.SPOKEN, "", self._clock())
            self._fail("speech recognition failed", "cannot_hear")
        self.publish_state()

    def misheard(self, utterance: Utterance, line: str) -> None:
        """He says `line` to ask for the words again. The mind never has them."""
        if utterance.status == Heard.FINAL:
            self._bursts.settled = utterance.burst
            turn = self.begin(Source.SAY, line)
            turn.heard = utterance.text
            self.wrote(turn.id, Piece(line))
            self.finished_writing(turn.id)

    def halt(self) -> None:
        """A stop word that was overheard, and gets no answer."""
        self._halt()
        self.publish_state()

    def identified(self, turn_id: int, name: str) -> None:
        if turn := self._live(turn_id):
            turn.speaker = name

    def begin(self, source: Source, text: str, *, silent: bool = False, speaker: str = "") -> Turn:
        """A turn that needs no listening. Its caller gives a SAY turn its pieces.

        A `silent` one makes no sound, and ends as soon as it is written.
        """
        heard = text if source is Source.TYPED else ""
        if includes_stop(heard, self._name):
            self._halt()
        self._interrupt(may_join=False)
        turn = self._turn = Turn(
            next(self._ids), source, heard, self._clock(), silent=silent, speaker=speaker
        )
        if source is Source.TYPED:
            self._thinker.begin(turn.id, heard, speaker)
        self._commit()
        self.publish_state()
        return turn

    def cancel(self, turn_id: int | None = None) -> None:
        """Stop this turn, or whichever is alive."""
        if turn_id is None or self._live(turn_id):
            self._interrupt(may_join=False)
            self.publish_state()

    # The reply

    def first_token(self, turn_id: int) -> None:
        if turn := self._live(turn_id):
            turn.reach(Stage.FIRST_TOKEN, self._clock())

    def used_tool(self, turn_id: int, name: str, repeatable: bool = False) -> None:
        """A `repeatable` tool may run again if the turn is taken back."""
        if turn := self._live(turn_id):
            turn.tools.append(name)
            turn.acted |= not repeatable

    def wrote(self, turn_id: int, piece: Piece) -> None:
        if not (turn := self._live(turn_id)):
            return
        if not turn.awaits_speaker:
            self._last_progress = self._clock()
        turn.add(piece)
        if piece.text:
            turn.reach(Stage.FIRST_CLAUSE, self._clock())
            if not turn.silent:
                self._graph.publish_clause(turn.id, len(turn.clauses) - 1, piece.text, last=False)
            turn.on_clause(piece.text)

    def finished_writing(self, turn_id: int, error: str = "") -> None:
        """What was written before a failure is still played, and the failure clip follows it."""
        if turn := self._live(turn_id):
            self._last_progress = self._clock()
            turn.written, turn.error = True, error
            if turn.silent:
                self._finish(turn)
            else:
                self._graph.publish_clause(turn.id, len(turn.clauses), "", last=True)

    # The speaker

    def played(self, turn_id: int, clauses: float, *, finished: bool, paused: bool) -> None:
        self._paused = paused
        if not (turn := self._live(turn_id)) or turn.silent:
            return
        self._last_progress = self._clock()
        turn.played = len(turn.clauses) if finished else clauses
        if turn.played and turn.phase is Phase.THINKING:
            turn.phase = Phase.SPEAKING
            turn.reach(Stage.FIRST_AUDIO, self._clock())
            self.publish_state()
        if finished:
            self._finish(turn)
        else:
            for tag in turn.due_tags():
                self._graph.publish_cue(turn.id, tag.kind, tag.name)

    def speaker_reported(self, turn_id: int, *, speaking: bool) -> None:
        if turn_id == NO_TURN:
            self._failure_clips.speaker_reported(speaking=speaking)

    def synthesis_failed(self, turn_id: int, cause: str) -> None:
        if turn := self._live(turn_id):
            if turn.phase is Phase.DRAFTING:
                self._drop()  # the commit will try again
                self.publish_state()
            else:
                self._fail(cause, "cannot_speak")

    def check_progress(self) -> None:
        waited = self._clock() - self._last_progress
        turn = self._turn
        if turn and turn.phase is not Phase.DRAFTING:
            patience = self._speech_timeout + _LONGEST_PAUSE * self._paused
            if turn.awaits_speaker and waited > patience:
                self._fail("the reply was never played: is the voice node running?", "cannot_speak")
        elif (turn or self._acknowledged) and waited > _DRAFT_LIFE:
            self._acknowledged = False
            self._drop()
            self.publish_state()

    def publish_state(self) -> None:
        if self._turn:
            state = State(self._turn.id, self._turn.phase, self._bursts.settled)
        else:
            phase = Phase.THINKING if self._acknowledged else Phase.LISTENING
            state = State(NO_TURN, phase, self._bursts.settled)
        self._graph.publish_state(state)

    # Transitions

    def _draft(self, utterance: Utterance) -> None:
        self._interrupt()
        began = self._clock() - utterance.age
        heard, voice = self._joined(utterance.text), Voice.of(utterance.voice)
        voice = self._first_voice.joined(voice) if self._first_half else voice
        turn = self._turn = Turn(
            next(self._ids), Source.SPOKEN, heard, began, burst=utterance.burst, voice=voice
        )
        turn.reach(Stage.END_OF_SPEECH, began + utterance.end_of_speech)
        turn.reach(Stage.TRANSCRIPT, began + utterance.end_of_speech + utterance.transcript)
        self._thinker.begin(turn.id, heard, turn.speaker, voice)

    def _resume_first_half(self) -> None:
        """What seemed to be more of the sentence was only a noise."""
        if self._first_half and not self._turn:
            heard, voice = self._first_half, self._first_voice
            self._turn = Turn(next(self._ids), Source.SPOKEN, heard, self._clock(), voice=voice)
            self._thinker.begin(self._turn.id, heard, "", voice)
            self._commit()

    def _commit(self) -> None:
        assert self._turn is not None
        self._turn.phase = Phase.THINKING
        self._first_half = ""
        self._failure_clips.drop()
        self._last_progress = self._clock()
        if self._turn.source is not Source.SAY:
            self._thinker.commit()
            if not self._turn.silent:
                self._acknowledge()
        self._acknowledged = False

    def _acknowledge(self) -> None:
        if not self._acknowledged:
            self._acknowledged = True
            self._graph.publish_cue(NO_TURN, CueKind.CHORD, "thinking")

    def _halt(self) -> None:
        """A stop word is never the second half of the sentence before it."""
        self._graph.publish_cue(NO_TURN, CueKind.HALT, "")
        if self._turn:
            self._turn.error_code = ErrorCode.STOPPED
        self._interrupt(may_join=False)
        self._first_half = ""

    def _interrupt(self, *, may_join: bool = True) -> None:
        turn = self._turn
        if turn is None:
            return
        if turn.phase is Phase.DRAFTING:
            self._drop()
        elif may_join and turn.may_be_taken_back(self._bursts.began):
            self._first_half, self._first_voice = turn.heard, turn.voice
            if turn.spoken:
                self._graph.publish_record(turn.outcome(interrupted=True))
            self._drop()
            if not is_stop(turn.heard, self._name):  # which is never stored
                self._thinker.take_back()
        else:
            self._end(interrupted=True)

    def _finish(self, turn: Turn) -> None:
        for tag in turn.due_tags():
            if tag.kind is CueKind.EMOTE or not turn.silent:
                self._graph.publish_cue(NO_TURN, tag.kind, tag.name)  # it must outlive the turn
        if turn.error:
            self._fail(turn.error, "cannot_think", ErrorCode.MODEL_FAILED)
        else:
            self._end(interrupted=False)

    def _fail(self, cause: str, clip: str, code: ErrorCode = ErrorCode.SPEECH_FAILED) -> None:
        assert self._turn is not None
        self._turn.error, self._turn.error_code = cause, code
        if not self._turn.silent:
            self._failure_clips.cue(clip)
        self._end(interrupted=False)

    def _end(self, *, interrupted: bool) -> None:
        assert self._turn is not None
        turn = self._turn
        outcome = turn.outcome(interrupted=interrupted)
        self._drop()
        self._acknowledged = False
        self.publish_state()
        self._thinker.conclude(outcome)
        self._graph.publish_record(outcome)
        turn.on_end(outcome)

    def _drop(self) -> None:
        self._turn = None
        self._thinker.cancel()

    def _live(self, turn_id: int) -> Turn | None:
        return self._turn if self._turn and self._turn.id == turn_id else None

    def _is_drafted(self, utterance: Utterance) -> bool:
        """Over other talk, one burst can bring a second draft with more words."""
        turn = self._turn
        return bool(turn and turn.burst == utterance.burst and turn.heard.endswith(utterance.text))

    def _joined(self, text: str) -> str:
        return f"{self._first_half} {text}".strip()[-MAX_CHARACTERS:]
