"""Decides which speech is for him, and lets only that reach the endpointer's announcements.

Speech takes one of two ways. If he expects it and the room is otherwise quiet, the endpointer
follows it live, which is quickest, and gives it up if the voice proves to be another's. All other
speech is cut into stretches. Each is recognised once, and handed over only if it was for him.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from rocky_audio.listener.asides import is_aside
from rocky_audio.listener.attention import Attention, State, Talker
from rocky_audio.listener.background import Background, Remark
from rocky_audio.listener.endings import words_of
from rocky_audio.listener.endpointing import Endpointer, Job, Task, Utterance
from rocky_audio.listener.facing import Facing
from rocky_audio.listener.models import Models
from rocky_audio.listener.recogniser import Transcript
from rocky_audio.listener.settings import ListenerSettings
from rocky_audio.listener.stretches import STANDS_OUT, Stretch, Stretches
from rocky_audio.speech_frame import SpeechFrame
from rocky_common.live_turn import Heard
from rocky_people.identification import SAME
from rocky_people.voice import Voice

T = TypeVar("T")

_BACKLOG = 8  # stretches; a recogniser that is slower than the talk loses the oldest
# Log odds above which a voice may go on with the talk. A short answer gives about 0.
_PLAUSIBLE = -0.75


class Surroundings(Protocol):
    """No call blocks, and every callback comes on the caller's thread."""

    def work(self, task: Callable[[], T], done: Callable[[T], None]) -> None:
        """Tasks run one at a time. If one raises, `Listener.failed` is called instead of `done`."""

    def screen(self, text: str, stands_out: bool, done: Callable[[bool], None]) -> None:
        """See rocky_interfaces/ScreenSpeech."""

    def announce(self, utterance: Utterance) -> None: ...


class Listener:
    def __init__(
        self,
        settings: ListenerSettings,
        models: Models,
        surroundings: Surroundings,
        clock: Callable[[], float],
    ) -> None:
        self.attention, self.facing = Attention(settings, clock), Facing()
        self.endpointer = Endpointer(self._run_job, self._vet, settings, clock)
        self._models, self._surroundings, self._clock = models, surroundings, clock
        self._always_open = settings.listen == "open"
        self._stretches, self._background = Stretches(), Background()
        self._queue: deque[Stretch] = deque(maxlen=_BACKLOG)
        self._judging: Stretch | None = None
        self._live = False
        self._burst = 0  # the latest
        self._unsettled = False  # nothing has answered it yet
        # Of the utterance in progress:
        self._began, self._loudness, self._over_rocky = 0.0, -math.inf, False
        self._vouched = False  # it is known to be for him
        self._caller: Talker | None = None  # whose stretches it is made of

    @property
    def overhearing(self) -> bool:
        """See rocky_interfaces/Attention."""
        undecided = self._is_busy and not self.endpointer.in_progress
        return not self._live and (undecided or self._background.loudness is not None)

    def hear(self, frame: SpeechFrame) -> None:
        self._burst = frame.burst
        if self._always_open:
            self.endpointer.hear(frame)
            return
        now = self._clock()
        if not frame.silence:
            self._unsettled = True
            if not self.endpointer.in_progress:
                self._choose_way(frame, now)
        if stretch := self._stretches.hear(frame, now, self._background.loudness):
            self._queue.append(stretch)
        if self._live:
            self._loudness = max(self._loudness, self._stretches.loudness)
            if stretch and stretch.parted and not self.attention.is_open(self._began):
                self._give_up()
            else:
                self.endpointer.hear(frame)
        self.tick()

    def tick(self) -> None:
        """Call it several times a second, since frames stop in a silence."""
        self._background.age(self._clock())
        if self._live:
            return
        if self._queue and not self._judging:
            self._judging = stretch = self._queue.popleft()
            before, alert = self.endpointer.settled, self._is_foremost(stretch)
            task = partial(self._models.recognise, stretch.samples, before, alert=alert)
            self._surroundings.work(task, lambda heard: self._judge(Remark(stretch, *heard)))
        if self._caller:
            self.endpointer.wait(self._silent_until(self._caller))
        elif self._unsettled and not self._is_busy:
            self._announce(Utterance(self._burst, Heard.NOTHING))

    def failed(self) -> None:
        """He owns up, unless it was most likely the television that he failed to hear."""
        expected = self.endpointer.in_progress or self._background.loudness is None
        self._forget_speech()
        if expected:
            self.endpointer.abandon()
            self._end_utterance()
            self._announce(Utterance(self._burst, Heard.FAILED))

    @property
    def _is_busy(self) -> bool:
        return bool(self._judging or self._queue) or self._stretches.began is not None

    # Live

    def _choose_way(self, frame: SpeechFrame, now: float) -> None:
        attention = self.attention
        quiet = self._background.loudness is None and not self._is_busy
        is_open = attention.is_open(now)
        if is_open or (quiet and (attention.has_partner(now) or self._welcomes(now, now))):
            self._forget_speech()
            self._live, self._vouched = True, is_open
            self._began, self._over_rocky = now, frame.over_rocky

    def _run_job(self, job: Job) -> None:
        models, endpointer = self._models, self.endpointer

        def recognised(heard: tuple[Transcript, Voice]) -> None:
            endpointer.recognised(job, *heard)

        if job.task is Task.SOUND:
            sound = partial(models.recogniser.sounds_finished, job.samples)
            self._surroundings.work(sound, partial(endpointer.sounded, job))
        else:
            self._surroundings.work(partial(models.recognise, job.samples, job.before), recognised)

    def _vet(self, utterance: Utterance) -> None:
        """Whatever the endpointer announces passes here."""
        named = not self._always_open and self._models.known.calls_him(utterance.text)
        talker = self._caller or Talker(utterance.voice, self._loudness)
        may_be_aside = self._live and not self.attention.is_open(self._began)
        if may_be_aside and self._models.known.calls_another(utterance.text):
            self._give_up()
            return
        if self._live and not self._vouched:
            odds = self.attention.odds_of_partner(talker, self._began)
            self._vouched = named or odds > SAME or self._welcomes(self._began, self._clock())
            if utterance.text and not self._vouched and odds < _PLAUSIBLE:
                self._give_up()
                return
            if not self._vouched and utterance.status in (Heard.PARTIAL, Heard.ENDING):
                return
        if utterance.status is Heard.FINAL:
            uninvited = self._over_rocky and not named
            self.attention.addressed_by(talker, self._began, uninvited=uninvited)
        if utterance.status.settles:
            if self._live:
                self._forget_speech()
            self._end_utterance()
        self._announce(utterance)

    def _give_up(self) -> None:
        """The same speech has been cut into stretches meanwhile, and goes on that way."""
        self.endpointer.abandon()
        self._end_utterance()

    # By stretches

    def _is_foremost(self, stretch: Stretch) -> bool:
        """Listening hard for his name in the scraps of a second voice would find it there."""
        usual = self._background.loudness
        above_talk = usual is None or stretch.loudness > usual + STANDS_OUT
        return above_talk and self._stretches.loudness < stretch.loudness + STANDS_OUT

    def _judge(self, remark: Remark) -> None:
        stretch, text = remark.stretch, remark.words.text
        if stretch is not self._judging:
            return
        known, background = self._models.known, self._background
        named = known.calls_him(text)
        if named and not known.opens_with_call(text):
            remark = background.take_beginning(remark)
        aside = stretch.over_rocky and is_aside(text, self.endpointer.own_speech)
        if aside or not words_of(text):
            self._judged()
        elif named or (self._is_expected(remark) and not known.calls_another(text)):
            self._accept(remark)
        else:
            screened = partial(self._screened, remark)
            self._surroundings.screen(text, not background.drowns(stretch), screened)

    def _is_expected(self, remark: Remark) -> bool:
        stretch, talker = remark.stretch, remark.talker
        odds = self.attention.odds_of_partner(talker, stretch.began)
        if self._caller:
            odds = max(odds, talker.odds_of_being(self._caller))
        if self._background.is_continued_by(stretch):
            return odds > SAME
        return odds > _PLAUSIBLE or (
            not self._caller and self._welcomes(stretch.began, stretch.ended)
        )

    def _welcomes(self, began: float, ended: float) -> bool:
        """Whether he would answer a voice that he has not been talking with."""
        awake = self.attention.state is not State.STANDBY
        return self.attention.awaits_anyone(began) or (
            awake and self.facing.faced_him(began, ended)
        )

    def _screened(self, remark: Remark, urgent: bool) -> None:
        if remark.stretch is not self._judging:
            return
        if urgent:
            self._accept(remark)
        else:
            self._background.add(remark)
            self._judged()

    def _accept(self, remark: Remark) -> None:
        judging, stretch = self._judging, remark.stretch

        def hand_over(sounds_finished: float) -> None:
            if judging is not self._judging:
                return
            talker = remark.talker
            if self._caller:
                loudness = max(self._caller.loudness, talker.loudness)
                talker = Talker(self._caller.voice.joined(talker.voice), loudness)
            else:
                self._began, self._over_rocky = stretch.began, stretch.over_rocky
            self._caller = talker
            self.endpointer.add(stretch, remark.words, remark.voice, sounds_finished)
            self._judged()

        if words_of(remark.words.text) == words_of(self._models.known.name):
            hand_over(0.0)  # however it sounds, more usually follows a call
        else:
            sound = partial(self._models.recogniser.sounds_finished, stretch.samples)
            self._surroundings.work(sound, hand_over)

    def _judged(self) -> None:
        self._judging = None
        self.tick()

    def _silent_until(self, caller: Talker) -> float:
        """Now, or the beginning of any speech since that is loud enough to be the caller's."""
        open_ones = [(e.began, e.loudness) for e in (self._judging, *self._queue) if e]
        if (began := self._stretches.began) is not None:
            open_ones.append((began, self._stretches.loudness))
        least = -math.inf if self._background.loudness is None else caller.loudness - STANDS_OUT
        return min((at for at, loudness in open_ones if loudness > least), default=self._clock())

    # Both ways

    def _forget_speech(self) -> None:
        self._stretches.clear()
        self._queue.clear()
        self._judging = None

    def _end_utterance(self) -> None:
        self._live = self._vouched = False
        self._caller, self._loudness = None, -math.inf

    def _announce(self, utterance: Utterance) -> None:
        if utterance.status.settles and utterance.burst == self._burst:
            self._unsettled = False
        self._surroundings.announce(utterance)
