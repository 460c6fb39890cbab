"""The recent talk that was not for him. It is kept here for half a minute, and nowhere else."""

from __future__ import annotations

import statistics
from dataclasses import dataclass, replace

import numpy as np

from rocky_audio.listener.attention import Talker
from rocky_audio.listener.endings import words_of
from rocky_audio.listener.recogniser import Transcript
from rocky_audio.listener.stretches import STANDS_OUT, Stretch
from rocky_people.voice import Voice

# Seconds
_KEPT = 30.0
_GOING_ON = 10.0  # since its last words, for which more of it is expected
_UNBROKEN = 3.0  # or less between two stretches of one programme or conversation
_LASTING = 8.0  # of talk, from which it is more than one person's cry
_WITHIN_SENTENCE, _BEFORE_NAME = 0.9, 1.3  # the longest pauses
_LONGEST_SENTENCE = 12.0

_OTHER_PERSON = -2.5  # log odds
_WHOLE_SENTENCE = 4  # words


@dataclass(frozen=True, eq=False)
class Remark:
    """A stretch that has been recognised."""

    stretch: Stretch
    words: Transcript
    voice: Voice

    @property
    def talker(self) -> Talker:
        return Talker(self.voice, self.stretch.loudness)

    def after(self, earlier: Remark) -> Remark:
        first, last = earlier.stretch, self.stretch
        stretch = replace(
            last,
            samples=np.concatenate([first.samples, last.samples]),
            began=first.began,
            loudness=max(first.loudness, last.loudness),
        )
        words = replace(self.words, text=f"{earlier.words.text} {self.words.text}")
        return Remark(stretch, words, earlier.voice.joined(self.voice))


class Background:
    def __init__(self) -> None:
        self._remarks: list[Remark] = []
        #: The usual loudness of that talk in dB, while it is going on.
        self.loudness: float | None = None

    def add(self, remark: Remark) -> None:
        self._remarks.append(remark)

    def age(self, now: float) -> None:
        self._remarks = [each for each in self._remarks if now - each.stretch.ended < _KEPT]
        recent = [e.stretch.loudness for e in self._remarks if now - e.stretch.ended < _GOING_ON]
        self.loudness = statistics.median_high(recent) if recent else None

    def is_continued_by(self, stretch: Stretch) -> bool:
        """It follows that talk with hardly a break, and is no louder."""
        unbroken = any(stretch.began - each.stretch.ended < _UNBROKEN for each in self._remarks)
        return unbroken and not self._is_below(stretch)

    def drowns(self, stretch: Stretch) -> bool:
        """It is one more line in talk that has lasted, such as a film's."""
        lasted = sum(each.stretch.ended - each.stretch.began for each in self._remarks)
        return lasted > _LASTING and not self._is_below(stretch)

    def take_beginning(self, call: Remark) -> Remark:
        """The whole sentence, if his name came late in it and its first words were passed over."""
        while self._remarks and _leads_to(self._remarks[-1], call):
            call = call.after(self._remarks.pop())
        return call

    def _is_below(self, stretch: Stretch) -> bool:
        usual = statistics.median_high(each.stretch.loudness for each in self._remarks)
        return stretch.loudness > usual + STANDS_OUT


def _leads_to(earlier: Remark, call: Remark) -> bool:
    name_alone = len(words_of(call.words.text)) == 1
    whole = earlier.words.closure > 0.5 and len(words_of(earlier.words.text)) >= _WHOLE_SENTENCE
    pause = call.stretch.began - earlier.stretch.ended
    return (
        (pause < _BEFORE_NAME if name_alone else pause < _WITHIN_SENTENCE and not whole)
        and call.stretch.ended - earlier.stretch.began < _LONGEST_SENTENCE
        and earlier.talker.odds_of_being(call.talker) > _OTHER_PERSON
    )
