"""When Rocky asks one of his stored questions."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass

from rocky_brain.character.persona import Persona
from rocky_brain.memory import text as texts
from rocky_brain.memory.database import StorageError
from rocky_brain.memory.links import ForgottenError
from rocky_brain.memory.questions import Question
from rocky_brain.memory.store import Memory
from rocky_brain.memory.utterances import Utterance
from rocky_brain.understanding import dates
from rocky_brain.understanding.intent import Intent, Reading
from rocky_brain.understanding.similarity import Similarity
from rocky_brain.understanding.viewpoint import Viewpoint

_RIPENS = 600.0  # s before he comes back to something that has only just come up
_MOST_OWN = 20  # unasked questions of his own; beyond that he lets a new one go
_LONGEST_OWN = 100  # characters
_TOUCHES = 0.55  # the cosine from which the talk touches a question's subject


@dataclass(frozen=True)
class Wonder:
    """A question that he means to ask in this reply."""

    text: str
    question_id: int = 0
    visit_id: int = 0  # of the visit that it follows up


class Curiosity:
    def __init__(
        self, memory: Memory, persona: Persona, similarity: Similarity, every: int
    ) -> None:
        self._memory, self._similarity, self._every = memory, similarity, every
        self._ask_name = persona.lines.ask_name
        self._since = every  # turns since he last asked one
        self._waiting = 0  # the question whose answer he expects next
        # A memory that cannot be written must not keep him from starting.
        with contextlib.suppress(StorageError), memory.database.change():
            for text in (self._ask_name, *persona.wonders):
                memory.questions.note(Question(0, text, innate=True))

    def wonder(self, reading: Reading, this_visit: int, view: Viewpoint) -> Wonder | None:
        """He asks only when greeted, when the talk has run out, or when it touches the subject."""
        is_open = reading.intent in (Intent.GREETING, Intent.LULL)
        last = self._memory.visits.last(view.person)
        if is_open and last and last.id != this_visit and last.follow_up and not last.greeted:
            dated = dates.anchored(last.follow_up, last.ended)
            return Wonder(dates.from_today(dated, self._memory.database.clock()), visit_id=last.id)
        if not self._every or self._since + 1 < self._every:
            return None
        ripe = {each.text: each.id for each in self._memory.questions.open() if self._is_ripe(each)}
        if view.name:
            ripe.pop(self._ask_name, None)
        fitting: list[str] = []
        if reading.intent is Intent.GREETING:
            fitting = [text for text in ripe if text == self._ask_name]
        elif reading.intent is Intent.LULL:
            fitting = list(ripe)
        elif reading.intent is Intent.STATEMENT:
            subjects = ripe.keys() - {self._ask_name}
            fitting = self._similarity.nearest(reading.point, subjects, _TOUCHES)
        return Wonder(fitting[0], ripe[fitting[0]]) if fitting else None

    def turn_ended(self, intent: Intent, wonder: Wonder | None, spoken: str) -> None:
        if self._waiting and intent.tells:
            self._memory.questions.mark(self._waiting, answered=True)
        # The model words the question, and may leave it out.
        asked = wonder if wonder and texts.stems(wonder.text) & texts.stems(spoken) else None
        self._waiting = asked.question_id if asked else 0
        self._since = 0 if asked else self._since + 1
        if asked and asked.visit_id:
            self._memory.visits.mark_greeted(asked.visit_id)
        elif asked:
            self._memory.questions.mark(asked.question_id, answered=False)

    def could_not_answer(self, question: str, source: Utterance) -> None:
        """What he was asked and did not know, he will want to know."""
        own = [each for each in self._memory.questions.open() if not (each.innate or each.asked)]
        if len(own) < _MOST_OWN and len(question) <= _LONGEST_OWN and question.endswith("?"):
            try:
                self._memory.questions.note(Question(0, question), source=source)
            except ForgottenError:  # the words were thought over, and dropped, while he answered
                self._memory.questions.note(Question(0, question))

    def _is_ripe(self, question: Question) -> bool:
        age = self._memory.database.clock() - question.created
        return not question.asked and (question.innate or age > _RIPENS)
