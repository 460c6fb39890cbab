"""A person's request to forget. The model finds what is meant; code erases, and only that."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rocky_brain.memory import text as texts
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.people import GUEST
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory
from rocky_brain.memory.utterances import Utterance
from rocky_brain.understanding.intent import IntentReader
from rocky_brain.understanding.jobs import Job, Jobs
from rocky_brain.understanding.similarity import Similarity
from rocky_brain.understanding.viewpoint import Viewpoint

#: Words that he has not yet thought over can be forgotten as well as facts.
Memento = Fact | Utterance

_FOUND = 12  # by the search, among everyone's facts
_CONSIDERED = 4  # as many as the job that picks one has options for
_RELATED = 0.25  # the least relevance, or cosine, of what is considered
_JUST_NOW = 120.0  # s within which "that" may mean the last thing said
_THAT, _MEANS_THAT = ("Forget that.", "Forget what I just said."), 0.5  # a cosine
_POINTERS = ("that", "this", "it", "said")
_BARE = 3  # content words; a request with more may name something else
_FITS = 0.65  # the probability from which the model's choice counts
_MAY_FIT = 0.2  # and from which he asks, if nothing fits better


class Meant(NamedTuple):
    mementos: list[Memento]
    is_sure: bool = True  # if not, he must ask before he erases


class Forgetting:
    def __init__(
        self,
        memory: Memory,
        search: Search,
        similarity: Similarity,
        intents: IntentReader,
        jobs: Jobs,
    ) -> None:
        self._intents = intents
        self._memory, self._search, self._similarity, self._jobs = memory, search, similarity, jobs

    async def meant_by(self, request: str, heard: str, speaker: str) -> Meant:
        """`heard` is the whole turn, which may be on disk by now."""
        view = Viewpoint(self._memory.people, self._intents, speaker)
        told = [
            each
            for each in self._memory.utterances.pending()
            if texts.words(each.text) != texts.words(heard) and not each.text.endswith("?")
        ]
        hits = self._search.find(request, _FOUND, past=True)
        near: list[Memento] = [hit.fact for hit in hits if hit.relevance >= _RELATED]
        near += [x for x in told if self._similarity.between(request, x.text) >= _RELATED]
        near.sort(key=lambda each: -self._similarity.between(request, each.text))
        chances = await self._chances(request, _open_to(view, near))
        if fitting := _fitting(chances):
            return Meant(fitting)
        now = self._memory.database.clock()
        recent: list[Memento] = [*self._memory.facts.said_between(now - _JUST_NOW, now + 1)]
        recent = _open_to(view, recent + [x for x in told if x.said_at > now - _JUST_NOW])
        last = max((each.said_at for each in recent), default=0.0)
        latest = [each for each in recent if each.said_at == last]
        # The model cannot tell whether a fact fits "that".
        if "".join(texts.words(request)[-1:]) in _POINTERS:
            is_bare = len(texts.stems(request)) <= _BARE
            return Meant(
                latest[:_CONSIDERED],
                is_bare and bool(self._similarity.nearest(request, _THAT, _MEANS_THAT)),
            )
        if fitting := _fitting(await self._chances(request, latest, just_now=True)):
            return Meant(fitting)
        return Meant(_fitting(chances, _MAY_FIT), is_sure=False)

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
        """With every other telling in the same words, which would only bring it back."""
        memory, tellings = self._memory, set(map(_telling, mementos))
        said = {each.id for each in mementos if isinstance(each, Utterance)}
        said |= {each.id for each in memory.utterances.pending() if _only_repeats(each, mementos)}
        facts = memory.facts.some(each.id for each in mementos if isinstance(each, Fact))
        facts += [
            x for m in mementos for x in memory.facts.worded(m.text) if _telling(x) in tellings
        ]
        # Words that he offered to forget may have been thought over while he was asking.
        facts += memory.facts.learned_from(said)
        if said:
            memory.forget_utterances(said)
        if facts:
            memory.forget_facts({fact.id for fact in facts})

    async def _chances(
        self, request: str, among: Sequence[Memento], *, just_now: bool = False
    ) -> dict[Memento, float]:
        distinct = list({_telling(each): each for each in among}.values())[:_CONSIDERED]
        return {x: await self._jobs.fits(request, x.text, just_now=just_now) for x in distinct}


def _fitting(chances: dict[Memento, float], least: float = _FITS) -> list[Memento]:
    return [each for each, chance in chances.items() if chance >= least]


def _telling(memento: Memento) -> tuple[str, str]:
    return memento.person.casefold(), texts.key(memento.text)


def _only_repeats(said: Utterance, mementos: Sequence[Memento]) -> bool:
    """It is one of them, or a question about one that has no word of its own."""
    asked = texts.stems(said.text) if said.text.endswith("?") else set()
    return any(
        _telling(said) == _telling(each) or (asked and asked <= texts.stems(each.text))
        for each in mementos
    )


def _open_to(view: Viewpoint, mementos: Sequence[Memento]) -> list[Memento]:
    """One's own, and for a member the lessons that others gave. Ann's "my name" is never Bob's."""

    def is_shared(each: Memento) -> bool:
        is_lesson = isinstance(each, Fact) and not texts.is_about_self(each.text)
        return is_lesson and view.person != GUEST

    return [x for x in mementos if (view.owns(x) or is_shared(x)) and view.may_hear(x)]
