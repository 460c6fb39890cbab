"""What Rocky keeps of a visit: a summary, and something to ask next time."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rocky_brain.learning import english
from rocky_brain.llm.language_model import LanguageModel, Message
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.store import Memory
from rocky_brain.memory.visits import Visit
from rocky_brain.mind import prompt

_SCHEMA = {
    "type": "object",
    "properties": {"topics": {"type": "array", "items": {"type": "string"}, "maxItems": 4}},
    "required": ["topics"],
}
_MOST_TOPICS = 8
_LONGEST_FOLLOW_UP = 100  # characters of the fact in it
_FAREWELL = re.compile(r"\b(?:good ?bye|bye|good ?night|see you|talk (?:to you )?later)\b", re.I)
_PRIVATE = re.compile(r"\d{3}|\b(?:code|pass\w+|pin|secret|key)\b", re.IGNORECASE)


def is_farewell(utterance: str) -> bool:
    return bool(_FAREWELL.search(utterance))


def is_private(fact: str) -> bool:
    """It is not to be volunteered, since whoever else is in the room would hear."""
    return bool(_PRIVATE.search(fact))


async def topics_of(
    model: LanguageModel, visit: Sequence[Message], said: set[str], subjects: Sequence[str]
) -> list[str]:
    """What the visit was about. A topic in words that the teacher never `said` is invented.

    A small model takes many seconds to list the wrong things, so the latest `subjects` serve.
    """
    if not await model.is_capable():
        return list(subjects[-_MOST_TOPICS:])
    asked = prompt.aside("List what the teacher talked about, a few words for each topic.")
    topics = (await model.fill_in([*visit, asked], _SCHEMA, 50)).get("topics")
    listed = [str(topic)[:60] for topic in topics] if isinstance(topics, list) else []
    return [topic for topic in listed if (gist := english.gist(topic)) and gist <= said]


class Reflection:
    """The account of one visit. It is stored as it grows, so that a power cut loses none."""

    def __init__(self, memory: Memory, follow_up: str) -> None:
        self._memory = memory
        self._follow_up = follow_up
        self._started = 0.0
        self._taught: dict[int, None] = {}  # ids, in order
        self._topics: list[str] = []
        self.visit_id = 0

    @property
    def topics(self) -> str:
        return ", ".join(self._topics)

    def turn_ended(self, stored: Sequence[Fact]) -> None:
        self._started = self._started or self._memory.database.clock()
        self._taught |= dict.fromkeys(fact.id for fact in stored)
        if stored:
            self._store()

    def add_topics(self, topics: list[str]) -> None:
        self._topics = list(dict.fromkeys(self._topics + topics))[-_MOST_TOPICS:]
        if topics:
            self._store()

    def _store(self) -> None:
        facts = [fact for fact in self._memory.facts.some(self._taught) if not fact.superseded]
        parts = [f"We talked about {self.topics}."] if self._topics else []
        if facts:
            parts.append(f"Facts taught: {len(facts)}.")
        fitting = [
            fact.text
            for fact in facts
            if len(fact.text) <= _LONGEST_FOLLOW_UP
            and not (is_private(fact.text) or "name is" in fact.text.lower())
        ]
        # What the teacher said of their own life is the better thing to ask after.
        personal = [text for text in fitting if english.as_told_back(text) != text]
        about = (personal or fitting)[-1:]
        follow_up = "".join(
            self._follow_up.replace("{fact}", english.as_told_back(x)) for x in about
        )
        ended = self._memory.database.clock()
        visit = Visit(self.visit_id, " ".join(parts), follow_up, self._started or ended, ended)
        self.visit_id = self._memory.visits.put(visit, [fact.id for fact in facts])
