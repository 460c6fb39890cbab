"""What the model is shown for a turn, and what it may say. Planning changes nothing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rocky_brain.character.curiosity import Curiosity, Wonder
from rocky_brain.learning.forgetting import Memento
from rocky_brain.llm.language_model import Message
from rocky_brain.memory import text as texts
from rocky_brain.memory.facts import Fact
from rocky_brain.mind import notes, prompt
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.recall import Recall
from rocky_brain.mind.visit import Visit
from rocky_brain.naivety.guard import Guard
from rocky_brain.naivety.vocabulary import Vocabulary
from rocky_brain.settings import ConversationSettings
from rocky_brain.understanding import dates
from rocky_brain.understanding.intent import Intent, Reading

_CUES = {
    Intent.IMPOSSIBLE_REQUEST: notes.IMPOSSIBLE,
    Intent.STORY_REQUEST: notes.STORY,
    Intent.BAD_NEWS: notes.BAD_NEWS,
    Intent.FORGET_REQUEST: notes.NOTHING_ERASED,
}
_LORE_FITS = {Intent.QUESTION_ABOUT_HIM: 0.22, Intent.REASONING: 0.6}  # the least cosine
_PRONOUNS = {"he", "she", "it", "they", "his", "her", "their"}
_STORY_LENGTH = 3  # times the usual reply
_VISITS_SHOWN = 2


@dataclass(frozen=True)
class Plan:
    message: Message  # the teacher's turn, with its note
    most_words: int
    recalled: tuple[Fact, ...] = ()
    guard: Guard | None = None
    wonder: Wonder | None = None


class Planner:
    def __init__(self, services: BrainServices, settings: ConversationSettings) -> None:
        self._persona, self._memory = services.persona, services.memory
        self._similarity, self._intents = services.similarity, services.intents
        self._vocabulary = Vocabulary(self._persona)
        self._guarded = settings.naivety_guard
        self.recall = Recall(services, settings.recalled_facts)
        self.curiosity = Curiosity(
            self._memory, self._persona, self._similarity, settings.curiosity_every
        )
        # A question to him says "you" where the lore has his name.
        self._lore = {line.replace(self._persona.name, "you"): line for line in self._persona.lore}
        self._similarity.nearest("", self._lore, 1.0)  # embeds it before the first turn

    def plan(
        self, heard: str, speaker: str, reading: Reading, visit: Visit, worked_out: str = ""
    ) -> Plan:
        intent, now = reading.intent, self._memory.database.clock()
        is_naive = self._guarded or intent is not Intent.EARTH_QUESTION
        wonder = self.curiosity.wonder(reading, visit.reflection.visit_id, speaker)
        shown = self._recalled(heard, speaker, reading, visit)
        parts = (
            notes.recalled(shown, speaker, now),
            self._about_now_and_then(reading, now),
            self._own_life(reading),
        )
        cue = notes.question_to_ask(wonder.text) if wonder else _CUES.get(intent, worked_out)
        cue = notes.UNTAUGHT if intent.asks_memory and is_naive and not shown else cue
        message = prompt.from_teacher(heard, ". ".join(filter(None, parts)), speaker, cue)
        guard = None
        if intent.asks_memory and self._guarded:
            known = visit.words | texts.stems(message.content)
            is_earth = intent is Intent.EARTH_QUESTION
            untaught = reading.point if is_earth and not shown else ""
            taught = texts.stems(" ".join(x.text for x in shown)) - texts.stems(heard)
            guard = Guard(self._vocabulary, known, is_earth, taught, untaught)
        length = self._persona.most_words * (_STORY_LENGTH if intent is Intent.STORY_REQUEST else 1)
        return Plan(message, length, _facts(shown), guard, wonder)

    def _recalled(self, heard: str, speaker: str, reading: Reading, visit: Visit) -> list[Memento]:
        words = self._persona.unaddressed(heard)
        if reading.intent.asks_memory:
            # "And what do they eat?" leans on the turn before.
            leans = words == reading.point and not _PRONOUNS.isdisjoint(texts.words(words))
            query = f"{visit.last_heard} {words}"[-texts.MAX_QUOTE :] if leans else words
            past = reading.intent is Intent.QUESTION_ABOUT_BEFORE
            return self.recall.for_question(query, heard, speaker, past=past)
        return self.recall.for_talk(words, speaker) if reading.point.endswith("?") else []

    def _about_now_and_then(self, reading: Reading, now: float) -> str:
        if reading.intent is Intent.CLOCK_QUESTION:
            return notes.clock(now)
        if reading.intent is not Intent.QUESTION_ABOUT_TALK:
            return ""
        start, end = dates.period(reading.point, now) or (0.0, now + 1)
        visits = [each for each in self._memory.visits.between(start, end) if each.summary]
        taught = (each.text for each in self._memory.facts.said_between(start, end)[-3:])
        facts = [text for text in taught if not self._intents.is_private(text)]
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
