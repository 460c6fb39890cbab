"""Whom he is listening to, and for how long."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from rocky_audio.listener.settings import ListenerSettings
from rocky_common.errors import ErrorCode, RockyError
from rocky_people.identification import SAME, evidence
from rocky_people.voice import Voice

_LONGEST_REQUEST = 3600.0  # s
_PARTNERS = 4
_USUAL_DROP = 5.0  # dB by which one person's sentences differ
_ODDS_PER_DECIBEL = 0.5  # of any further drop
# A television that has said his name by chance talks over every answer. A person does not.
_TALKED_OVER = 3  # times in a row


class State(IntEnum):
    """The values of Attention.state."""

    ATTENDING = 0
    WAITING = 1
    STANDBY = 2


class Mode(IntEnum):
    """The values of SetAttention.mode."""

    ATTEND = 0
    OPEN = 1
    STANDBY = 2


@dataclass(frozen=True)
class Talker:
    voice: Voice
    loudness: float  # dB

    def odds_of_being(self, known: Talker) -> float:
        """Log odds. Speech that is too short to tell by its voice can still be too faint."""
        drop = max(0.0, known.loudness - self.loudness - _USUAL_DROP)
        return evidence(self.voice, known.voice) - _ODDS_PER_DECIBEL * drop


class Attention:
    def __init__(self, settings: ListenerSettings, clock: Callable[[], float]) -> None:
        self._settings, self._clock = settings, clock
        self._partners: deque[Talker] = deque(maxlen=_PARTNERS)
        self._requested = {Mode.ATTEND: -math.inf, Mode.OPEN: -math.inf}  # until when
        self._asleep = False
        self._last_talk = clock()  # when he was last spoken to, or called
        self._turn_id = 0
        self._turn_attends = False  # he stays attentive through this turn, and for a while after
        self._follow_up_until = -math.inf
        self._answering = False  # the next turn answers speech
        self._may_speak_first = self._spoke_first = False  # this turn answers no speech
        self._talked_over = 0

    @property
    def state(self) -> State:
        now = self._clock()
        if self._settings.listen == "open":
            return State.STANDBY if self._asleep else State.ATTENDING
        if self._in_talk(now) or now < max(self._requested.values()):
            return State.ATTENDING
        quiet = 0 < self._settings.standby_after < now - self._last_talk
        return State.STANDBY if self._asleep or quiet else State.WAITING

    def is_open(self, at: float) -> bool:
        """Whether all speech that begins then is for him."""
        return self._settings.listen == "open" or at < self._requested[Mode.OPEN]

    def awaits_anyone(self, at: float) -> bool:
        return at < self._requested[Mode.ATTEND] or (self._spoke_first and self._in_talk(at))

    def has_partner(self, at: float) -> bool:
        return bool(self._partners) and self._in_talk(at)

    def odds_of_partner(self, talker: Talker, at: float) -> float:
        """Log odds that this is someone with whom he is talking."""
        return max(map(talker.odds_of_being, self._partners)) if self.has_partner(at) else -math.inf

    def request(self, mode: int, duration: float) -> None:
        """See rocky_interfaces/SetAttention."""
        if mode not in tuple(Mode):
            raise RockyError(f"there is no mode {mode}", ErrorCode.INVALID_REQUEST)
        if not 0 <= duration <= _LONGEST_REQUEST:
            problem = f"the duration must be from 0 to {_LONGEST_REQUEST:g} s, not {duration:g}"
            raise RockyError(problem, ErrorCode.INVALID_REQUEST)
        if mode == Mode.STANDBY:
            self._requested = dict.fromkeys(self._requested, -math.inf)
            self._asleep = True
            self._end_talk()
        else:
            self._requested[Mode(mode)] = self._clock() + duration
            if mode == Mode.ATTEND and duration:
                self._wake()

    def addressed_by(self, talker: Talker, began: float, *, uninvited: bool) -> None:
        """Speech that is `uninvited` began over his own, and did not call him."""
        self._wake()
        if not self._in_talk(began):
            self._partners.clear()
        for known in self._partners:
            if evidence(talker.voice, known.voice) > SAME:
                self._partners.remove(known)
                loudness = (known.loudness + talker.loudness) / 2
                talker = Talker(known.voice.joined(talker.voice), loudness)
                break
        self._partners.append(talker)
        self._answering, self._spoke_first = True, False
        self._follow_up_until = self._clock() + self._settings.follow_up
        self._talked_over = self._talked_over + 1 if uninvited else 0
        if self._talked_over >= _TALKED_OVER:
            self._partners.clear()

    def follow(self, turn_id: int, *, audible: bool) -> None:
        """`turn_id` is that of the committed turn, or 0."""
        now = self._clock()
        if turn_id != self._turn_id:
            if self._turn_attends:
                self._follow_up_until = now + self._settings.follow_up
            self._turn_id, self._turn_attends = turn_id, bool(turn_id) and self._answering
            self._may_speak_first = bool(turn_id) and not self._answering
            self._answering &= not turn_id
        if audible and self._may_speak_first:
            if not self._in_talk(now):
                self._partners.clear()
            self._turn_attends = self._spoke_first = True

    def _in_talk(self, at: float) -> bool:
        return self._turn_attends or at < self._follow_up_until

    def _wake(self) -> None:
        self._asleep, self._last_talk = False, self._clock()

    def _end_talk(self) -> None:
        self._partners.clear()
        self._turn_attends = self._may_speak_first = self._spoke_first = False
        self._follow_up_until = -math.inf
