"""One reply on its way from the model to the voice: linted, guarded, and rid of repeats."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from rocky_brain.character.persona import Persona
from rocky_brain.mind.plan import Plan
from rocky_brain.naivety.guard import Subject
from rocky_brain.speech.piece import Piece
from rocky_brain.speech.repeats import Repeats
from rocky_brain.speech.script import Script
from rocky_brain.speech.third_person import ThirdPerson

_MOST_DROPPED = 2  # sentences; after that the model would only go on in silence
_CLAIM_SHOWS_WITHIN = 12  # words. Waiting for the end of a run-on sentence would leave him silent.


def spoken_line(persona: Persona, line: str) -> list[Piece]:
    """Words of his own. They are all there, so no clause is cut short for speed."""
    return Script(persona.tics, persona.tags, 8, 1000).feed(line, last=True)


class Reply:
    def __init__(
        self,
        persona: Persona,
        plan: Plan,
        first_words: int,
        repeats: Repeats | None,
        clock: Callable[[], float],
    ) -> None:
        self._persona, self._guard, self._repeats = persona, plan.guard, repeats
        self._claims, self._was_asked_to_act = plan.claims, plan.was_asked_to_act
        self._expects_claims = plan.was_asked_to_act or plan.has_just_acted
        self._has_claimed = False
        self._instead = plan.instead or persona.lines.untaught
        self._script = Script(persona.tics, persona.tags, first_words, plan.most_words, clock)
        self._sentence = ""  # as far as it has been written
        self._held: list[Piece] = []  # the end of it, not yet let through
        self._dropped = 0
        self._written = ""
        is_personal = bool(plan.guard and plan.guard.subject is Subject.PERSON)
        third_person = ThirdPerson(persona.name, about_listener=is_personal)
        self._reworded = third_person if persona.tics.third_person else str
        self._is_first = True
        self.said: list[str] = []
        self.held_back = False

    @property
    def complete(self) -> bool:
        """Nothing more that the model writes would be spoken."""
        return self._dropped >= _MOST_DROPPED or self._script.complete

    @property
    def as_written(self) -> str:
        """The model's own wording, if all of it was let through."""
        return self._written if self._script.is_whole and not self._dropped else ""

    def feed(self, text: str) -> list[Piece]:
        self._written += text
        return [out for piece in self._script.feed(text) for out in self._pass(piece)]

    def finish(self) -> list[Piece]:
        """The rest of the model's words, and a line in place of those that were held back."""
        pieces = [out for each in self._script.feed("", last=True) for out in self._pass(each)]
        if self._held:
            pieces += self._pass(Piece(""), last=True)
        return pieces + spoken_line(self._persona, self._closing_line())

    def _closing_line(self) -> str:
        lines = self._persona.lines
        if self._has_claimed and self._was_asked_to_act:
            return lines.not_done
        if not self.said:
            return self._instead if self.held_back else lines.go_on * self._has_claimed
        is_untaught = self.held_back and self._guard and self._guard.untaught
        return lines.go_on if is_untaught and "?" not in self.said[-1] else ""

    def _pass(self, piece: Piece, *, last: bool = False) -> list[Piece]:
        if self._dropped >= _MOST_DROPPED:
            return []
        piece = replace(piece, text=self._reworded(piece.text))
        self._held.append(piece)
        self._sentence = f"{self._sentence} {piece.text}".strip()
        ended = last or piece.ends_sentence
        checks = self._guard and self._guard.checks(self._sentence, first=self._is_first)
        guard = self._guard if checks else None
        is_repeat = self._is_repeat(ended=ended)
        claims = self._claims
        may_claim = claims and (self._expects_claims or claims.may_be_in(self._sentence))
        is_clear = ended or len(self._sentence.split()) >= _CLAIM_SHOWS_WITHIN
        is_claim = bool(claims and may_claim and is_clear and claims.is_one(self._sentence))
        if not ended and (guard or is_repeat or is_claim or (may_claim and not is_clear)):
            return []  # a sentence that may yet be dropped is not begun
        is_leak = guard is not None and not guard.allows(self._sentence, first=self._is_first)
        is_dropped = is_repeat or is_claim or is_leak
        passed, self._held = [] if is_dropped else self._held, []
        if guard and is_leak and self._is_first and (answer := guard.answer_in(self._sentence)):
            passed = [Piece(answer)]
        self.held_back |= is_leak
        self._has_claimed |= is_claim
        # What follows a first sentence that leaked would lean on it.
        self._dropped += _MOST_DROPPED if is_leak and self._is_first else is_dropped
        self._is_first &= not ended
        self._sentence = "" if ended else self._sentence
        self.said += [each.text for each in passed if each.text]
        return [each for each in passed if each.text or each.tags]

    def _is_repeat(self, *, ended: bool) -> bool:
        """The sentence, none of it out yet, is one that he has just said, or may become one."""
        is_between_sentences = self.said and Piece(self.said[-1]).ends_sentence
        if not (self._repeats and self._sentence and is_between_sentences):
            return False
        return self._repeats.has(self._sentence, " ".join(self.said), ended=ended)
