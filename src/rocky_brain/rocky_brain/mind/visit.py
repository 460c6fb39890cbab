"""What the mind holds of the visit in progress. Dropping it drops every word that was said."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from rocky_brain.character.reflection import Reflection
from rocky_brain.learning.forgetting import Memento
from rocky_brain.learning.learner import Lesson
from rocky_brain.llm.language_model import Message
from rocky_brain.memory import text as texts
from rocky_brain.memory.facts import Fact
from rocky_brain.mind import notes, prompt
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.history import History
from rocky_brain.mind.recall import Recall
from rocky_brain.settings import ConversationSettings
from rocky_brain.speech.repeats import Repeats


@dataclass
class Visit:
    history: History
    reflection: Reflection
    words: set[str] = field(default_factory=set)  # the stems of all that he heard or recalled
    repeats: Repeats = field(default_factory=Repeats)
    last_heard: str = ""
    last_question: str = ""  # with which his last reply ended
    last_answer: Fact | None = None  # the fact from which his last reply answered
    offered: tuple[Memento, ...] = ()  # he has asked which of these to forget
    last_turn: float = 0.0  # on the mind's clock


class Visits:
    """Holds the current visit, and begins a new one after a long silence or an erasure."""

    def __init__(
        self,
        services: BrainServices,
        recall: Recall,
        settings: ConversationSettings,
        clock: Callable[[], float],
    ) -> None:
        self._services, self._memory, self._recall = services, services.memory, recall
        self._settings, self._clock = settings, clock
        self._begin()

    @property
    def current(self) -> Visit:
        lapsed = 0 < self._visit.last_turn < self._clock() - self._settings.visit_gap
        # Forgotten words may be anywhere in the visit, in any wording, so all of it goes.
        if lapsed or self._memory.erasures() != self._erasures:
            self._begin()
        return self._visit

    def turn_ended(self) -> None:
        visit = self.current
        visit.last_turn = self._clock()
        if visit.history.is_full:
            visit.history.condense(self._heading(visit.reflection.topics))

    def clear_history(self) -> None:
        self.current.history.condense(self._heading(), kept=0)

    def reflect_on(self, lesson: Lesson) -> None:
        subject = texts.stems(lesson.topic)
        hits = self._services.search.find(lesson.topic, 5, past=True)
        mentioned = [hit.fact for hit in hits if subject and subject <= texts.stems(hit.fact.text)]
        self.current.reflection.note(
            lesson.utterance.said_at, lesson.topic, lesson.facts, mentioned
        )

    def _begin(self) -> None:
        self._erasures = self._memory.erasures()
        follow_up, is_private = (
            self._services.persona.lines.follow_up,
            self._services.intents.is_private,
        )
        history = History(self._settings.history_tokens, self._heading())
        self._visit = Visit(history, Reflection(self._memory, follow_up, is_private))
        self._visit.words = texts.stems(history.messages[0].content)

    def _heading(self, topics: str = "") -> Message:
        # Without the name he would ask it of an old friend, since nothing said would recall it.
        name = [fact.text for fact in self._recall.name_of("")]
        parts = (notes.told(name) if name else "", topics and notes.earlier_today(topics))
        return prompt.visit_begins(". ".join(filter(None, parts)))
