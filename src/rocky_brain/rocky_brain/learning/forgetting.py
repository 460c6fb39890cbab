"""A person's request to forget. The model finds what is meant; code erases, and only that."""

from __future__ import annotations

from collections.abc import Sequence

from rocky_brain.memory.facts import Fact
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory
from rocky_brain.memory.utterances import Utterance
from rocky_brain.understanding.jobs import Job, Jobs
from rocky_brain.understanding.similarity import Similarity

#: Words that he has not yet thought over can be forgotten as well as facts.
Memento = Fact | Utterance

_CONSIDERED = 4  # as many as the job that picks one has options for
_RELATED = 0.25  # the least relevance, or cosine, of what is considered
_JUST_NOW = 120.0  # s within which "that" may mean the last thing said
_FITS = 0.5


class Forgetting:
    def __init__(self, memory: Memory, search: Search, similarity: Similarity, jobs: Jobs) -> None:
        self._memory, self._search, self._similarity, self._jobs = memory, search, similarity, jobs

    async def meant_by(self, request: str, heard: str) -> list[Memento]:
        """What fits the request. `heard` is the whole turn, which may be on disk by now."""
        now = self._memory.database.clock()
        pending = [x for x in self._memory.utterances.pending() if x.text != heard]
        told = {x.text: x for x in pending if not x.text.endswith("?")}
        hits = self._search.find(request, _CONSIDERED, past=True)
        near: list[Memento] = [told[x] for x in self._similarity.nearest(request, told, _RELATED)]
        near += [hit.fact for hit in hits if hit.relevance >= _RELATED]
        near.sort(key=lambda each: -self._similarity.between(request, each.text))
        fitting = [x for x in near[:_CONSIDERED] if await self._fits(request, "Fact", x)]
        if fitting:
            return fitting
        recent: list[Memento] = [*self._memory.facts.said_between(now - _JUST_NOW, now + 1)]
        recent += [each for each in told.values() if each.said_at > now - _JUST_NOW]
        last = max((each.said_at for each in recent), default=0.0)
        latest = [each for each in recent if each.said_at == last][-_CONSIDERED:]
        return [x for x in latest if await self._fits(request, "Fact, said just now", x)]

    async def picked(self, offered: Sequence[Memento], answer: str) -> list[Memento] | None:
        """Those that the answer to "which one?" picks, or None if it is about something else."""
        listed = "".join(f"{n}. {each.text}\n" for n, each in enumerate(offered, start=1))
        odds = await self._jobs.choose(Job.PICK, f"{listed}Answer: {answer}")
        choice = max(odds, key=lambda option: odds[option])
        if choice == "other" or odds[choice] < _FITS:
            return None
        if choice.isdigit():
            return list(offered[int(choice) - 1 :][:1])
        return list(offered) if choice == "all" else []

    def erase(self, mementos: Sequence[Memento]) -> None:
        facts = self._memory.facts.some(x.id for x in mementos if isinstance(x, Fact))
        if facts:
            self._memory.forget_facts(fact.id for fact in facts)
        if utterances := [each.id for each in mementos if isinstance(each, Utterance)]:
            self._memory.forget_utterances(utterances)

    async def _fits(self, request: str, label: str, memento: Memento) -> bool:
        odds = await self._jobs.choose(Job.FITS, f"Asked: {request}\n{label}: {memento.text}")
        return odds["yes"] > _FITS
