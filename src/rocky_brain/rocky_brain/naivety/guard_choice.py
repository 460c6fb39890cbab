"""Chooses how strictly a reply is checked, from the kind of turn and the facts that were shown."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence
from typing import NamedTuple

from rocky_brain.character.persona import Persona
from rocky_brain.memory import text as texts
from rocky_brain.naivety.guard import Guard, Subject
from rocky_brain.naivety.support import is_supported
from rocky_brain.naivety.vocabulary import Vocabulary
from rocky_brain.understanding.entailment import Entails
from rocky_brain.understanding.intent import Intent, Reading, sentences
from rocky_skills.language import numbers

_MADE_UP = (Intent.STORY_REQUEST, Intent.PLAY)


class Known(NamedTuple):
    """What a reply may draw on."""

    facts: Sequence[str]  # those that the model was shown
    earlier: Sequence[str]  # what the speaker has told him in this visit
    stems: set[str]  # of the whole visit, and of those facts
    name: str  # the speaker's


class GuardChoice:
    def __init__(self, persona: Persona, entails: Entails) -> None:
        self._vocabulary, self._entails = Vocabulary(persona), entails

    def for_turn(self, heard: str, reading: Reading, known: Known) -> Guard | None:
        if reading.intent.asks_memory:
            return self._for_answer(heard, reading, known)
        is_question = reading.point.endswith("?") or reading.may_fish
        if reading.intent not in _MADE_UP and (is_question or texts.names(heard)):
            return Guard(self._vocabulary, known.stems, Subject.TALK, is_plain=not is_question)
        return None

    def _for_answer(self, heard: str, reading: Reading, known: Known) -> Guard:
        facts, earlier, stems, name = known
        is_earthly = reading.intent is Intent.EARTH_QUESTION
        subject = Subject.EARTH if is_earthly else Subject.PERSON
        if not facts:
            return Guard(self._vocabulary, stems, subject, untaught=reading.point * is_earthly)
        premises = [*facts, *(each for each in sentences(heard) if each != reading.point)]
        premises += [f"I am {name}"] if name else []
        told = " ".join(facts)
        given, asked = numbers.found_in(told), numbers.found_in(heard)
        has_every_word = any(texts.stems(reading.point) <= texts.stems(each) for each in facts)
        # A spider's legs less a bird's must not pass for a beetle's.
        sums = _sums(given, asked if is_earthly else asked + given) - {*given, *asked}
        return Guard(
            self._vocabulary,
            stems,
            subject,
            taught=texts.stems(told) - texts.stems(heard),
            is_plain=has_every_word and not (is_earthly or sums),
            follows=functools.partial(is_supported, self._entails, premises, earlier=earlier),
            sums=sums,
        )


def _sums(some: Sequence[float], others: Sequence[float]) -> set[float]:
    pairs = [(a, b) for a, b in itertools.product(some, others) if a != b]
    return {result for a, b in pairs for result in (a + b, abs(a - b), a * b, a / b if b else a)}
