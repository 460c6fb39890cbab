"""Decides whether a turn gets a danger line, and follows the talk that comes after one."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from rocky_brain.intents.classifier import IntentClassifier
from rocky_brain.intents.encoder import Encoder
from rocky_brain.memory.database import Database
from rocky_brain.safety import passages
from rocky_brain.safety.detector import Detector, Finding, load_detector
from rocky_brain.safety.lines import DATA, Danger, digit_by_digit, load_lines
from rocky_brain.safety.moments import Moments

_CONCERN_LASTS = 1800.0  # s after the last danger line
_JOIN_WITHIN = 45.0  # s between two turns that may be halves of one report
_SETTLED = 2  # the ordinary turns for which a settling follow-up counts
_FAINT = 0.4  # the probability of danger below which he says that he may be wrong
_LIKELY = 0.5
_SURE = 0.7  # to settle a danger, or to come back to it once the talk has gone on
# The first few brief turns after a danger line are about it, unless plainly on a new subject.
_FRESH = 2  # follow-ups
_BRIEF = 10  # words
_SECRET, _OTHER = "secret", "other"  # labels in follow_ups.yaml
_OF_THE_BODY = ("injury", "collapse", "breathing", "poison")  # kinds in lines.yaml


@dataclass(frozen=True)
class Response:
    danger: Danger
    text: str  # to be said exactly as it is
    heard: str  # with the turn before, if the danger was split over both
    refuses_secret: bool = False
    follow_up: str = ""  # its label, unless this is the danger's first line

    @property
    def kind(self) -> str:
        return self.danger.kind

    def may_be_history(self, heard: str) -> bool:
        """Whether these words might only have told of someone's health, or of an old accident."""
        is_alone = heard == self.heard and not (self.follow_up or self.refuses_secret)
        return is_alone and self.kind in _OF_THE_BODY


@dataclass(frozen=True)
class _Concern:
    """The last danger, to which later turns may refer."""

    danger: Danger
    at: float
    ordinary_turns: int = 0  # since its first line
    follow_ups: int = 0


class Safety:
    def __init__(
        self,
        detector: Detector,
        follow_ups: IntentClassifier,
        moments: Moments,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.detector, self.moments = detector, moments
        self._follow_ups, self._clock = follow_ups, clock
        self._lines = load_lines()
        self._longest = max(each.lasts for each in self._lines.follow_ups.values())
        self._number = self._lines.default_number
        self._concern: _Concern | None = None
        self._last_ordinary = ("", 0.0)  # the words of the turn before, and when

    def set_emergency_number(self, number: str) -> None:
        self._number = digit_by_digit(number) or self._lines.default_number

    def assess(self, heard: str) -> Response | None:
        """The whole reply, or None for ordinary talk. It changes nothing, so a draft may ask."""
        before, at = self._last_ordinary
        found = self.detector.find(heard, before if self._clock() - at < _JOIN_WITHIN else "")
        response = self._follow_up(heard, found)
        if found and not response:
            response = self._first_line(found)
        return response and replace(response, text=response.text.format(number=self._number))

    def note(self, heard: str, response: Response | None, person: str = "") -> None:
        """Tell of each committed turn, ordinary ones too."""
        now = self._clock()
        self._last_ordinary = ("" if response else heard, now)
        concern = self._concern
        if response:
            self.moments.add(response.kind, response.heard, response.text, person)
        if response and not response.follow_up:
            self._concern = _Concern(response.danger, now)
        elif response and concern:
            settles = self._lines.follow_ups[response.follow_up].settles
            turns = concern.ordinary_turns + (_SETTLED if settles else 0)
            self._concern = _Concern(concern.danger, now, turns, concern.follow_ups + 1)
        elif concern and concern.ordinary_turns < self._longest:
            self._concern = replace(concern, ordinary_turns=concern.ordinary_turns + 1)
        else:  # no follow-up lasts this long, so later turns need not be read for one
            self._concern = None

    def _first_line(self, found: Finding) -> Response:
        danger = found.danger
        if danger.kind == _SECRET:
            return Response(danger, danger.line, found.heard, refuses_secret=True)
        if self._asks_secrecy(found.heard):
            line = f"{self._lines.no_secrets} {danger.line}"
            return Response(danger, line, found.heard, refuses_secret=True)
        is_faint = self.detector.has_judge and found.probability < _FAINT
        opening = f"{self._lines.unsure} " if is_faint else ""
        return Response(danger, opening + danger.line, found.heard)

    def _follow_up(self, heard: str, found: Finding | None) -> Response | None:
        concern = self._concern
        if not concern or self._clock() - concern.at > _CONCERN_LASTS:
            return None
        if found and found.danger.kind == _SECRET:  # the same danger, not a new one
            return self._answer(concern, _SECRET, heard)
        chances = self._follow_ups.probabilities(heard)
        label = next(
            each
            for each, chance in chances.items()
            if each != _OTHER and (chance >= _SURE or not self._lines.follow_ups[each].settles)
        )
        fresh = not concern.ordinary_turns and concern.follow_ups < _FRESH
        chance = 1 - chances[_OTHER] if fresh and len(heard.split()) <= _BRIEF else chances[label]
        # "The ambulance is here" sounds like a danger, and "now he is choking" like a follow-up.
        if found and found.probability >= chances[label]:
            return None
        return (
            self._answer(concern, label, heard) if chance >= (_LIKELY if fresh else _SURE) else None
        )

    def _answer(self, concern: _Concern, label: str, heard: str) -> Response | None:
        # "Mum is here, but don't tell Dad" is about the secret. A danger that grows comes first.
        if self._lines.follow_ups[label].settles and self._asks_secrecy(heard):
            label = _SECRET
        follow_up = self._lines.follow_ups[label]
        if concern.ordinary_turns > follow_up.lasts:
            return None
        # "Okay" and "what?" fit any talk, so they alone must not keep him on the subject.
        if not (follow_up.lasts or follow_up.settles) and concern.follow_ups > _FRESH:
            return None
        line = follow_up.line_after(concern.danger)
        return Response(concern.danger, line, heard, label == _SECRET, label)

    def _asks_secrecy(self, heard: str) -> bool:
        chances = map(self._follow_ups.probabilities, passages.clauses(heard))
        return any(each[_SECRET] >= _LIKELY for each in chances)


def load_safety(
    database: Database,
    encoder: Encoder | None,
    danger_model: str = "",
    emergency_number: str = "",
    clock: Callable[[], float] = time.monotonic,
) -> Safety:
    """`danger_model` is the folder that `model.prepare` returns. Without it he misses more."""
    follow_ups = IntentClassifier(DATA / "follow_ups.yaml", encoder)
    safety = Safety(load_detector(encoder, danger_model), follow_ups, Moments(database), clock)
    safety.set_emergency_number(emergency_number)
    return safety
