"""What the mind holds of the visit in progress. Dropping it drops every word that was said."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from rocky_brain.character.reflection import Reflection
from rocky_brain.learning.learner import Lesson
from rocky_brain.llm.language_model import Message
from rocky_brain.memory import text as texts
from rocky_brain.memory.facts import Fact
from rocky_brain.mind import notes, prompt
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.history import History
from rocky_brain.settings import ConversationSettings
from rocky_brain.speech.repeats import Repeats
from rocky_brain.understanding.viewpoint import Viewpoint

_MOST_LESSONS = 50


@dataclass
class Visit:
    history: History
    reflections: dict[str, Reflection] = field(default_factory=dict)  # by person
    person: str = ""  # who spoke last, as far as the model has been told
    confided: set[str] = field(default_factory=set)  # whose secrets the history may hold
    words: set[str] = field(default_factory=set)  # the stems of all that he heard or recalled
    #: The latest things that he was told, but for secrets. They last as long as the visit.
    lessons: deque[Lesson] = field(default_factory=lambda: deque(maxlen=_MOST_LESSONS))
    repeats: Repeats = field(default_factory=Repeats)
    has_just_acted: bool = False  # a skill gave his last reply, which the model may now imitate
    last_heard: str = ""
    last_question: str = ""  # with which his last reply ended
    last_answer: Fact | None = None  # the fact from which his last reply answered
    last_turn: float = 0.0  # on the mind's clock


class Visits:
    """Holds the current visit, and begins a new one after a long silence or an erasure."""

    def __init__(
        self,
        services: BrainServices,
        settings: ConversationSettings,
        clock: Callable[[], float],
    ) -> None:
        self._services, self._memory = services, services.memory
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
        self.current.last_turn = self._clock()
        self.make_room()

    def make_room(self) -> None:
        """What is kept of a full history must be read again, which is best done while he speaks."""
        visit = self.current
        if visit.history.is_full:
            reflection = visit.reflections.get(visit.person)
            visit.history.condense(
                self._heading(visit.person, reflection.topics if reflection else "")
            )

    def turn_to(self, speaker: str) -> Visit:
        """The visit, without what anyone else has confided in it."""
        if self.current.confided - {self._memory.people.owner_of(speaker)}:
            self.clear_history()
        return self.current

    def clear_history(self) -> None:
        visit = self.current
        visit.history.condense(self._heading(visit.person), kept=0)
        visit.confided.clear()
        visit.lessons.clear()

    def reflect_on(self, lesson: Lesson) -> None:
        visit, person = self.current, lesson.utterance.person
        if lesson.is_private:
            visit.confided.add(person)
        elif lesson.facts or lesson.is_remark:
            visit.lessons.append(lesson)
        subject = texts.stems(lesson.topic)
        hits = self._services.search.find(lesson.topic, 5, past=True)
        mentioned = [hit.fact for hit in hits if subject and subject <= texts.stems(hit.fact.text)]
        if person not in visit.reflections:
            follow_up = self._services.persona.lines.follow_up
            visit.reflections[person] = Reflection(self._memory, follow_up, self._view(person))
        visit.reflections[person].note(
            lesson.utterance.said_at, lesson.topic, lesson.facts, mentioned
        )

    def _begin(self) -> None:
        self._erasures = self._memory.erasures()
        teacher = self._memory.people.owner_of("")
        history = History(self._settings.history_tokens, self._heading(teacher))
        self._visit = Visit(history, person=teacher, words=texts.stems(history.messages[0].content))

    def _heading(self, person: str, topics: str = "") -> Message:
        # Without the name he would ask it of an old friend, since nothing said would recall it.
        called = self._view(person).called
        parts = (called and f"I am {called}", topics and notes.earlier_today(topics))
        return prompt.visit_begins(". ".join(filter(None, parts)))

    def _view(self, speaker: str) -> Viewpoint:
        return Viewpoint(self._memory.people, self._services.intents, speaker)
