"""What Rocky keeps of a visit: what it was about, and something to ask next time."""

from __future__ import annotations

from collections.abc import Iterable

from rocky_brain.memory import text as texts
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.people import GUEST, NAMING
from rocky_brain.memory.store import Memory
from rocky_brain.memory.visits import Visit
from rocky_brain.understanding.viewpoint import Viewpoint

_MOST_TOPICS = 10
_LONGEST_FOLLOW_UP = 100  # characters of the fact in it


class Reflection:
    """One person's part in a visit. It is stored as it grows, so that a power cut loses none."""

    def __init__(self, memory: Memory, follow_up: str, view: Viewpoint) -> None:
        self._memory, self._follow_up, self._view = memory, follow_up, view
        self._started = 0.0
        self._linked: set[int] = set()
        self._worth_asking: list[int] = []
        self._topics: dict[str, str] = {}  # by key
        self.visit_id = 0

    @property
    def topics(self) -> str:
        return ", ".join(list(self._topics.values())[-_MOST_TOPICS:])

    def note(
        self, said_at: float, topic: str, taught: Iterable[Fact], mentioned: Iterable[Fact]
    ) -> None:
        """Forgetting a fact that was `taught` or `mentioned` erases this account too."""
        self._started = self._started or said_at
        if topic:
            self._topics.setdefault(texts.key(topic), topic)
        for fact in taught:
            self._linked.add(fact.id)
            self._worth_asking += [fact.id] * self._is_worth_asking(fact)
        self._linked |= {fact.id for fact in mentioned}
        if self._topics or self._worth_asking:
            self._store(said_at)

    def _is_worth_asking(self, fact: Fact) -> bool:
        is_personal = texts.is_about_self(fact.text) and not texts.key(fact.text).startswith(NAMING)
        is_lasting = len(fact.text) <= _LONGEST_FOLLOW_UP and not fact.expires
        return is_personal and is_lasting and fact.person != GUEST

    def _store(self, ended: float) -> None:
        facts = self._memory.facts
        current = (fact for fact in facts.some(self._worth_asking) if not fact.superseded)
        about = [fact for fact in current if not self._view.is_secret(fact)][-1:]
        follow_up = "".join(self._follow_up.replace("{facts}", quoted([x.text])) for x in about)
        summary = self.topics and f"We talked about {self.topics}."
        visit = Visit(
            self.visit_id, summary, follow_up, self._started, ended, person=self._view.person
        )
        linked = [fact.id for fact in facts.some(self._linked)]
        self.visit_id = self._memory.visits.put(visit, facts=linked)


def quoted(facts: Iterable[str]) -> str:
    """Facts in the words of whoever taught them, to stand in one of his lines."""
    return " ".join(f"“{fact.rstrip('.')}.”" for fact in facts)
