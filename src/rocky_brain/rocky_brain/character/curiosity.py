"""When Rocky asks one of his stored questions, and when that question is closed."""

from __future__ import annotations

from dataclasses import dataclass

from rocky_brain.character.persona import Persona
from rocky_brain.learning.sentences import Clause, Form, is_chatter
from rocky_brain.memory import text as wording
from rocky_brain.memory.questions import Question
from rocky_brain.memory.store import Memory

_RIPENS = 600.0  # s before he comes back to something that has only just come up
_MOST_OWN = 20  # unasked questions of his own; beyond that he lets a new one go


@dataclass(frozen=True)
class Closing:
    """The question with which he means to end a reply."""

    text: str
    question_id: int = 0
    visit_id: int = 0  # of the visit that it follows up


class Curiosity:
    def __init__(self, memory: Memory, persona: Persona, every: int) -> None:
        self._memory = memory
        self._lines = persona.lines
        self._every = every
        self._since = 0  # turns since he last asked one
        self._waiting = 0  # the question whose answer he expects next
        with memory.database.change():
            for text in (persona.lines.ask_name, *persona.wonders):
                memory.questions.note(Question(0, text, innate=True))

    def closing(self, this_visit: int) -> Closing | None:
        """A greeting that follows up the last visit, or else a stored question if one is due."""
        last = self._memory.visits.last()
        if last and last.id != this_visit and last.follow_up and not last.greeted:
            return Closing(last.follow_up, visit_id=last.id)
        if not self._every or self._since + 1 < self._every:
            return None
        unasked = (each for each in self._memory.questions.open() if self._is_ripe(each))
        if not (question := next(unasked, None)):
            return None
        return Closing(f"{self._lines.change_of_subject} {question.text}".strip(), question.id)

    def _is_ripe(self, question: Question) -> bool:
        age = self._memory.database.clock() - question.created
        return not question.asked and (question.innate or age > _RIPENS)

    def turn_ended(self, clauses: list[Clause], asked: Closing | None) -> None:
        """`asked` is the closing that was played in this turn, if one was."""
        told = (c for c in clauses if c.form is not Form.QUESTION and not is_chatter(c.text))
        if self._waiting and any(told):
            self._memory.questions.mark(self._waiting, answered=True)
        self._waiting = asked.question_id if asked else 0
        self._since = 0 if asked else self._since + 1
        if asked and asked.visit_id:
            self._memory.visits.mark_greeted(asked.visit_id)
        elif asked:
            self._memory.questions.mark(asked.question_id, answered=False)

    def wonder_about(self, subject: str) -> None:
        own = [each for each in self._memory.questions.open() if not (each.innate or each.asked)]
        if len(own) < _MOST_OWN:
            self._memory.questions.note(
                Question(0, self._lines.wonder.replace("{subject}", subject))
            )

    def learned(self, fact: str) -> None:
        """Close each question that this fact answers before it was asked."""
        frame, stems = wording.stems(self._lines.wonder), wording.stems(fact)
        for question in self._memory.questions.open():
            if question.text == self._lines.ask_name:
                answered = fact.lower().startswith("my name is")
            else:
                subject = wording.stems(question.text) - frame
                answered = bool(subject) and subject <= stems
            if answered:
                self._memory.questions.mark(question.id, answered=True)
