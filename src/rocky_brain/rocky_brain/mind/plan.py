"""What the model is shown for a turn, and what it may say. Planning changes nothing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rocky_brain.character.curiosity import Curiosity, Wonder
from rocky_brain.character.reflection import quoted
from rocky_brain.learning.forgetting import Memento
from rocky_brain.learning.grounding import PRONOUNS
from rocky_brain.llm.language_model import Message
from rocky_brain.memory import text as texts
from rocky_brain.memory.facts import Fact
from rocky_brain.mind import notes, prompt
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.claims import Claims
from rocky_brain.mind.recall import Recall
from rocky_brain.mind.visit import Visit
from rocky_brain.naivety.guard import Guard
from rocky_brain.naivety.guard_choice import GuardChoice, Known
from rocky_brain.settings import ConversationSettings
from rocky_brain.understanding import dates
from rocky_brain.understanding.intent import Intent, Reading
from rocky_brain.understanding.viewpoint import Viewpoint
from rocky_skills.language.names import plain

_CUES = {
    Intent.IMPOSSIBLE_REQUEST: notes.IMPOSSIBLE,
    Intent.STORY_REQUEST: notes.STORY,
    Intent.BAD_NEWS: notes.BAD_NEWS,
    Intent.FORGET_REQUEST: notes.NOTHING_ERASED,
}
_ASKS_ADVICE = (Intent.REASONING, Intent.SAFETY_QUESTION)
_LORE_FITS = {Intent.QUESTION_ABOUT_HIM: 0.22, Intent.REASONING: 0.6}  # the least cosine
_STORY_LENGTH = 3  # times the usual reply
_VISITS_SHOWN = _MOST_QUOTED = 2


@dataclass(frozen=True)
class Plan:
    message: Message  # the teacher's turn, with its note
    most_words: int
    recalled: tuple[Fact, ...] = ()
    guard: Guard | None = None
    wonder: Wonder | None = None
    person: str = ""  # whose turn it is
    is_private: bool = False
    instead: str = ""  # what he says if the guard holds back his whole reply
    claims: Claims | None = None  # None in make-believe, where he may do anything
    was_asked_to_act: bool = False
    has_just_acted: bool = False


class Planner:
    def __init__(self, services: BrainServices, settings: ConversationSettings) -> None:
        self._persona, self._memory = services.persona, services.memory
        self._similarity, self._intents = services.similarity, services.intents
        self._guards = GuardChoice(self._persona, services.entails)
        self._claims = services.claims
        self._guarded = settings.naivety_guard
        self.recall = Recall(services, settings.recalled_facts)
        self.curiosity = Curiosity(
            self._memory, self._persona, self._similarity, settings.curiosity_every
        )
        # A question to him says "you" where the lore has his name.
        self._lore = {line.replace(self._persona.name, "you"): line for line in self._persona.lore}
        self._similarity.nearest("", self._lore, 1.0)  # embeds it before the first turn

    def plan(self, heard: str, speaker: str, reading: Reading, visit: Visit, cue: str = "") -> Plan:
        """`cue` says how to reply, unless the kind of turn calls for a cue of its own."""
        intent, now = reading.intent, self._memory.database.clock()
        view = Viewpoint(self._memory.people, self._intents, speaker)
        reflection = visit.reflections.get(view.person)
        wonder = self.curiosity.wonder(reading, reflection.visit_id if reflection else 0, view)
        shown = self._recalled(heard, view, reading, visit)
        parts = (
            notes.recalled(shown, view, now),
            notes.weekday(now) if shown and dates.day_named(heard, now) else "",
            self._about_now_and_then(reading, view, now),
            self._own_life(reading),
        )
        cue = notes.question_to_ask(wonder.text) if wonder else _CUES.get(intent, cue)
        is_naive = self._guarded or intent is not Intent.EARTH_QUESTION
        # In a household the name goes with each question, which may be "Who am I?".
        is_named = view.person != visit.person or (view.person and intent.asks_memory)
        if intent.asks_memory and is_naive and not shown:
            # The history may hold it, such as in a sum, from which he learns nothing.
            may_be_in_history = visit.last_turn and intent is Intent.PERSONAL_QUESTION
            cue = notes.ONLY_IF_JUST_SAID if may_be_in_history else notes.UNTAUGHT
        note = ". ".join(filter(None, parts))
        said = self._persona.uncalled(heard)
        message = prompt.from_teacher(said, note, view.called if is_named else "", cue)
        known = visit.words | texts.stems(f"{message.content} {view.name}")
        facts = [notes.dated(each, now) for each in shown]
        earlier = [x.utterance.text for x in visit.lessons if view.owns(x.utterance)]
        guard = self._guards.for_turn(heard, reading, Known(facts, earlier, known, view.name))
        return Plan(
            message,
            self._persona.most_words * (_STORY_LENGTH if intent is Intent.STORY_REQUEST else 1),
            _facts(shown),
            guard if self._guarded else None,
            wonder,
            view.person,
            is_private=intent is Intent.SECRET or any(map(view.is_secret, shown)),
            instead=self._what_he_does_know(heard, shown),
            claims=None if intent in (Intent.STORY_REQUEST, Intent.PLAY) else self._claims,
            was_asked_to_act=reading.may_request,
            has_just_acted=visit.has_just_acted,
        )

    def _what_he_does_know(self, heard: str, shown: Sequence[Memento]) -> str:
        """A line that quotes the facts which share the most words with the question, if any do."""
        shared = {each.text: len(texts.stems(each.text) & texts.stems(heard)) for each in shown}
        nearest = [text for text, count in shared.items() if 0 < count == max(shared.values())]
        facts = quoted(map(plain, nearest[:_MOST_QUOTED]))
        return facts and self._persona.lines.only_know.replace("{facts}", facts)

    def _recalled(
        self, heard: str, view: Viewpoint, reading: Reading, visit: Visit
    ) -> list[Memento]:
        words = self._persona.unaddressed(heard)
        if reading.intent.asks_memory:
            # "And what do they eat?" leans on the turn before.
            leans = words == reading.point and not PRONOUNS.isdisjoint(texts.words(words))
            query = f"{visit.last_heard} {words}"[-texts.MAX_QUOTE :] if leans else words
            query = f"{query} {dates.day_named(words, self._memory.database.clock())}".strip()
            past = reading.intent is Intent.QUESTION_ABOUT_BEFORE
            said = (each.utterance for each in visit.lessons if each.is_remark)
            remarks = self.recall.among(said, query, view)
            return self.recall.for_question(query, heard, view, remarks, past=past)
        is_asked = reading.point.endswith("?") or reading.intent in _ASKS_ADVICE
        shown = self.recall.for_talk(words, view) if is_asked else []
        if shown or not (is_asked or reading.intent.tells):
            return shown
        in_history = {fact.id for each in visit.lessons for fact in each.facts}
        return self.recall.bearing_on(words, view, but=in_history)

    def _about_now_and_then(self, reading: Reading, view: Viewpoint, now: float) -> str:
        if reading.intent is Intent.CLOCK_QUESTION:
            return notes.clock(now)
        if reading.intent is not Intent.QUESTION_ABOUT_TALK:
            return ""
        start, end = dates.period(reading.point, now) or (0.0, now + 1)
        between = self._memory.visits.between(start, end)
        visits = [each for each in between if each.summary and each.person == view.person]
        taught = list(filter(view.owns, self._memory.facts.said_between(start, end)))[-3:]
        facts = [each.text for each in taught if not view.is_secret(each)]
        parts = (
            notes.earlier_talk(visits[-_VISITS_SHOWN:], now),
            notes.told(facts) if facts else "",
        )
        return " ".join(filter(None, parts)) or notes.NO_TALK

    def _own_life(self, reading: Reading) -> str:
        if reading.intent not in _LORE_FITS:
            return ""
        near = self._similarity.nearest(reading.point, self._lore, _LORE_FITS[reading.intent])
        return notes.own_life(self._lore[near[0]]) if near else ""


def _facts(mementos: Sequence[Memento]) -> tuple[Fact, ...]:
    return tuple(each for each in mementos if isinstance(each, Fact))
