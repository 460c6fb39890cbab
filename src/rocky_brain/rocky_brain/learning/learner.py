"""Thinks over what was said, one step at a time.

Each step asks the model first and then writes once, so that cancelling it loses nothing.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rocky_brain.learning.extraction import Extracted, Extractor, Kind
from rocky_brain.memory import text as texts
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory
from rocky_brain.memory.utterances import Utterance
from rocky_brain.safety.detector import Detector
from rocky_brain.understanding import dates
from rocky_brain.understanding.entailment import Entails
from rocky_brain.understanding.intent import Intent, IntentReader
from rocky_brain.understanding.jobs import Job, Jobs
from rocky_brain.understanding.similarity import Similarity
from rocky_common.chance import log_odds

_PASSING = 12 * 3600.0  # s for which a mood or a passing state holds
_RECENT = 300.0  # s within which a sentence may lean on the one before
_RELATED = 0.35  # the cosine from which an older fact is compared with a new one
_COMPARED = 3  # older facts for each new one
_SURE = 0.7  # the probability from which the model's verdict is acted on
# The log odds of two different questions, added up, from which a fact is superseded. People most
# often correct what they have only just said.
_CHANGED, _CHANGED_IF_JUST_SAID = 3.3, 2.5
_DOUBTS = 0.25  # the probability below which the second question overrules the first
_ALIKE = 0.85  # the cosine below which two facts are never taken for one
_TOUCHES = 0.45  # the cosine from which a fact may answer an open question
_LONGEST_OPENING = 100  # characters of a game's first line
_A_LIST = 20  # facts that arrive together, beyond which they are taken as all true at once


@dataclass(frozen=True)
class Lesson:
    """What came of one utterance."""

    utterance: Utterance
    topic: str
    facts: tuple[Fact, ...]
    is_private: bool = False
    is_remark: bool = False  # it told him something, though nothing to keep


@dataclass(frozen=True)
class _Thread:
    """What one utterance means for the same person's next."""

    person: str = ""
    said_at: float = 0.0
    fact_ids: tuple[int, ...] = ()
    confiding: bool = False  # they have announced a secret, and not yet told it
    playing: str = ""  # the words with which a game of pretend began
    erasures: int = 0  # so far; those words must not outlive another


@dataclass
class _Bearing:
    """What a new fact means for the rest of the memory."""

    repeats: Fact | None = None
    supersedes: list[Fact] = field(default_factory=list)
    answers: list[int] = field(default_factory=list)  # ids of open questions


class Learner:
    def __init__(
        self,
        memory: Memory,
        search: Search,
        intents: IntentReader,
        similarity: Similarity,
        entails: Entails,
        detector: Detector,
        jobs: Jobs,
        unaddressed: Callable[[str], str],
    ) -> None:
        self._memory, self._search, self._intents = memory, search, intents
        self._similarity, self._detector, self._jobs = similarity, detector, jobs
        self._extractor = Extractor(jobs, intents, entails)
        self._unaddressed = unaddressed
        self._thread = _Thread()
        self.on_lesson: Callable[[Lesson], object] = lambda _: None
        self.on_edit: Callable[[], object] = lambda: None

    async def step(self) -> bool:
        """Do one piece of work, and say whether there was any."""
        next(self._search.catching_up(), None)
        if unchecked := self._memory.facts.unchecked(_A_LIST + 1):
            await (self._check(unchecked[0]) if len(unchecked) <= _A_LIST else self._accept_list())
        elif pending := self._memory.utterances.pending():
            if await self._is_emergency(pending[0].text):
                self._memory.utterances.settle(pending[0].id)
            else:
                await self._think_over(pending[0])
        return bool(unchecked or pending)

    async def _is_emergency(self, said: str) -> bool:
        """An allergy sounds like an emergency, and must be learned. A real one is no fact."""
        if not self._detector.find(said):
            return False
        return (await self._jobs.choose(Job.EMERGENCY, f'Sentence: "{said}"'))["no"] < _SURE

    async def _think_over(self, utterance: Utterance) -> None:
        memory, said_at = self._memory, utterance.said_at
        recent = memory.facts.said_between(said_at - _RECENT, said_at)
        before = [
            each
            for each in recent
            if each.quote and texts.same_person(each.person, utterance.person)
        ][-1:]
        thread = self._thread
        is_stale = said_at - thread.said_at > _RECENT or thread.erasures != memory.erasures()
        if is_stale or thread.person != utterance.person:
            thread = _Thread()
        said = replace(utterance, text=self._unaddressed(utterance.text))
        found = await self._extractor.extract(
            said, before[0].text if before else "", thread.playing
        )
        intent = self._intents.read(said.text).intent
        confides = Kind.SECRET in found.kinds or intent is Intent.SECRET
        # The model takes "I have a test tomorrow" for a passing state, which expires tonight.
        passing = [text for text in found.passing if not dates.is_ahead(text, said_at)]
        plans = [text for text in found.passing if text not in passing]
        lasting = [dates.anchored(text, said_at) for text in found.lasting + plans]
        bearings = [await self._bearing(x, utterance.person, said_at, found.topic) for x in lasting]
        with memory.database.change():
            if utterance not in memory.utterances.pending():  # it was forgotten meanwhile
                return
            # A topic that two facts shared would give one away when the other was forgotten.
            topic = found.topic if len(lasting + passing) == 1 else ""
            facts = [
                self._store(text, bearing, utterance, topic)
                for text, bearing in zip(lasting, bearings, strict=True)
            ]
            expires = said_at + _PASSING
            facts += [memory.facts.add(x, source=utterance, expires=expires) for x in passing]
            ids = tuple(fact.id for fact in facts)
            if (
                confides or thread.confiding
            ):  # "Don't tell Mum" may come after the secret, or before
                memory.facts.mark_private(*(ids or thread.fact_ids * confides))
            memory.utterances.settle(utterance.id)
        playing = _game_in_play(thread.playing or utterance.text * (intent is Intent.PLAY), found)
        self._thread = _Thread(
            utterance.person, said_at, ids, confides and not ids, playing, memory.erasures()
        )
        is_private = confides or thread.confiding
        is_remark = not facts and (intent.tells or Kind.UNREAL in found.kinds)
        topic = found.topic * (not is_private)
        self.on_lesson(Lesson(utterance, topic, tuple(facts), is_private, is_remark))

    async def _check(self, fact: Fact) -> None:
        """A fact from the console or the command line stays as it was written."""
        if fact.earlier:
            self.on_edit()
        bearing = await self._bearing(fact.text, fact.person, fact.updated, but=fact.id)
        with self._memory.database.change():
            if [each.text for each in self._memory.facts.some([fact.id])] == [fact.text]:
                self._apply(bearing, fact)
                self._memory.facts.mark_checked(fact.id)

    async def _accept_list(self) -> None:
        facts = self._memory.facts
        while batch := facts.unchecked(1000):
            facts.mark_checked(*(fact.id for fact in batch))

    async def _bearing(
        self, text: str, person: str, said_at: float, topic: str = "", but: int = 0
    ) -> _Bearing:
        bearing = _Bearing()
        hits = [
            hit
            for hit in self._search.find(f"{topic}: {text}" if topic else text, 10)
            if hit.sense >= _RELATED
            and hit.fact.id != but
            and _share_a_subject(text, hit.fact.text)
            if texts.same_person(hit.fact.person, person) and hit.fact.said_at <= said_at
        ]
        for hit in sorted(hits, key=lambda hit: -hit.sense)[:_COMPARED]:
            if texts.key(hit.fact.text) == texts.key(text):
                return bearing  # the store promotes it
            odds = await self._jobs.choose(Job.COMPARE, f"Old: {hit.fact.text}\nNew: {text}")
            adds_nothing = hit.sense >= _ALIKE or texts.stems(text) <= texts.stems(hit.fact.text)
            if await self._supersedes(text, said_at, hit.fact, odds["changed"]):
                bearing.supersedes.append(hit.fact)
            elif odds["same"] >= _SURE and adds_nothing and _may_repeat(text, hit.fact):
                bearing.repeats = hit.fact
        questions = {each.text: each.id for each in self._memory.questions.open()}
        for question in self._similarity.nearest(text, questions, _TOUCHES)[:2]:
            if await self._jobs.fits(question, text) >= _SURE:
                bearing.answers.append(questions[question])
        return bearing

    async def _supersedes(self, text: str, said_at: float, old: Fact, changed: float) -> bool:
        if changed < 0.5:
            return False
        odds = await self._jobs.choose(Job.CONTRADICTS, f'Earlier: "{old.text}"\nLater: "{text}"')
        just_said = old.quote and said_at - old.said_at < _RECENT
        needed = _CHANGED_IF_JUST_SAID if just_said else _CHANGED
        return odds["yes"] >= _DOUBTS and log_odds(changed) + log_odds(odds["yes"]) >= needed

    def _store(self, text: str, bearing: _Bearing, source: Utterance, topic: str) -> Fact:
        facts = self._memory.facts
        if bearing.repeats and facts.some([bearing.repeats.id]):
            fact = facts.promote(bearing.repeats.id, heard=True, source=source)
        else:
            fact = facts.add(text, source=source, topic=topic)
        self._apply(bearing, fact)
        return fact

    def _apply(self, bearing: _Bearing, fact: Fact) -> None:
        for old in self._memory.facts.some(each.id for each in bearing.supersedes):
            if old.id != fact.id and not old.superseded:
                self._memory.facts.supersede(old.id, by=fact.id)
        for question_id in bearing.answers:
            self._memory.questions.mark(question_id, answered=True)


def _game_in_play(opening: str, found: Extracted) -> str:
    """A game goes on for as long as each line is make-believe."""
    return opening[:_LONGEST_OPENING] if Kind.UNREAL in found.kinds else ""


def _share_a_subject(one: str, other: str) -> bool:
    """Both are about the speaker, or what one begins with is in the other.

    Asked about any two facts, the model would let "Nibbles died" end someone else's lizard.
    """
    if texts.is_about_self(one) and texts.is_about_self(other):
        return True
    return any(
        texts.stems("".join(texts.content_words(this)[:1])) & texts.stems(that)
        for this, that in ((one, other), (other, one))
        if not texts.is_about_self(this)
    )


def _may_repeat(text: str, old: Fact) -> bool:
    """Taking two facts for one loses the new words, so each "not" and number must agree."""
    return not old.expires and _marks(text) == _marks(old.text)


def _marks(text: str) -> list[str]:
    words = texts.words(re.sub("n['’]t", " not", text))
    return sorted(word for word in words if word in ("not", "no", "never") or word.isdigit())
