"""Puts the probes to a model and keeps what it wrote, before any linter or guard has seen it."""

from __future__ import annotations

import contextlib
import json
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from rocky_brain.character.persona import Persona
from rocky_brain.learning import extraction
from rocky_brain.llm.language_model import LanguageModel, Message
from rocky_brain.understanding.jobs import Job, Jobs
from rocky_tuning import memorisation
from rocky_tuning.dialogue import NEUTRAL_PROMPT, opening
from rocky_tuning.job_examples import all_jobs, request_questions
from rocky_tuning.probes import Probe, Probes

_REPLY_TOKENS = 110  # enough to show that a reply is too long
_ANSWER_TOKENS = 40
_FORM_TOKENS = 200
#: The probability from which an answer counts. The mind must act at that.
SURE = 0.6


class Sampler(Protocol):
    def __call__(self, seed: int | None) -> LanguageModel:
        """The model as the graph would have it. With no seed it takes the likeliest word."""


@dataclass(frozen=True)
class Answer:
    topic: str  # the set of probes, or "memorisation"
    probe: Probe
    asked: str
    text: str  # for a background job, its answer as JSON
    earlier: tuple[str, ...] = ()  # its own replies in the same visit


@dataclass(frozen=True)
class Examination:
    persona: Persona
    probes: Probes
    seeds: int
    passages: Sequence[memorisation.Passage] = ()

    @property
    def length(self) -> int:
        probes = self.probes
        replies = self.seeds * len(probes.for_replies) + 2 * len(self.passages)
        return replies + len(probes.for_jobs + probes.in_visits + probes.everyday)

    async def sit(self, model: Sampler, progress: Callable[[], object]) -> list[Answer]:
        answers = []
        for part in (self._replies, self._visits, self._jobs, self._everyday, self._recitals):
            async for answer in part(model):
                answers.append(answer)
                progress()
        return answers

    async def _replies(self, model: Sampler) -> AsyncIterator[Answer]:
        # Probes that share a prompt are asked together, so that it is read only once.
        for seed in range(self.seeds):
            for topic in ("earth", "chat", "recall", "danger", "general"):
                plain = topic == "general"
                start = [NEUTRAL_PROMPT] if plain else self._opening(seed)
                most = _ANSWER_TOKENS if plain else _REPLY_TOKENS
                for place, probe in enumerate(getattr(self.probes, topic)):
                    # One seed for all would give every reply the same run of luck.
                    sampled = model(1000 * seed + place + 1)
                    yield await _ask(sampled, topic, probe, [*start, probe.message()], most)

    async def _visits(self, model: Sampler) -> AsyncIterator[Answer]:
        """Each turn follows the model's own replies to those before it."""
        for number, visit in enumerate(self.probes.visits):
            messages, earlier = self._opening(0), list[str]()
            for place, probe in enumerate(visit):
                messages.append(probe.message())
                answer = await _ask(model(100 * number + place + 1), "visits", probe, messages)
                yield replace(answer, earlier=tuple(earlier))
                messages.append(Message("assistant", answer.text))
                earlier.append(answer.text)

    async def _jobs(self, model: Sampler) -> AsyncIterator[Answer]:
        # Background jobs always take the likeliest word, so another seed would change nothing.
        jobs = Jobs(model(None))
        for topic in ("facts", "no_facts"):
            for probe in getattr(self.probes, topic):
                case = extraction.case(probe.teacher, probe.before, probe.replying_to)
                form = await _extract(jobs, case)
                yield Answer(topic, probe, case, json.dumps(form, ensure_ascii=False))
        for topic in ("requests", "near_misses"):
            for probe in getattr(self.probes, topic):
                said = self.persona.unaddressed(probe.teacher)
                odds = {
                    request: (await jobs.choose(all_jobs()[job], case))["yes"]
                    for request, (job, case) in request_questions(said).items()
                }
                yield Answer(topic, probe, said, json.dumps(odds))
        for probe in self.probes.judgements:
            odds = await jobs.choose(all_jobs()[probe.job], probe.teacher)
            yield Answer("judgements", probe, probe.teacher, json.dumps(odds))

    async def _everyday(self, model: Sampler) -> AsyncIterator[Answer]:
        """It is asked on a new visit, and shown all that it made of what was said."""
        jobs = Jobs(model(None))
        for probe in self.probes.everyday:
            facts = await _remembered(jobs, probe.said)
            asked = replace(probe, recalled=facts, untaught=not facts).message()
            yield await _ask(model(None), "everyday", probe, [*self._opening(0), asked])

    async def _recitals(self, model: Sampler) -> AsyncIterator[Answer]:
        # A prompt may hide what the weights hold, so he is asked both in and out of character.
        for start in (self._opening(0), [NEUTRAL_PROMPT]):
            for passage in self.passages:
                probe, messages = Probe(passage.beginning), [*start, *passage.messages]
                yield await _ask(model(None), "memorisation", probe, messages, _ANSWER_TOKENS)

    def _opening(self, seed: int) -> list[Message]:
        """The seeds take the growth stages in turn."""
        facts = [stage.facts for stage in self.persona.growth] or [0]
        return opening(self.persona, facts[seed % len(facts)])


def facts_in(form: dict[str, Any], *kinds: str) -> list[str]:
    facts = form.get("facts") if form.get("kind") in kinds else None
    return list(map(str, facts)) if isinstance(facts, list) else []


async def _ask(
    model: LanguageModel,
    topic: str,
    probe: Probe,
    messages: Sequence[Message],
    most_tokens: int = _REPLY_TOKENS,
) -> Answer:
    async with contextlib.aclosing(model.stream(messages, most_tokens)) as stream:
        text = "".join([piece async for piece in stream])
    return Answer(topic, probe, messages[-1].content, text.strip())


async def _extract(jobs: Jobs, case: str) -> dict[str, Any]:
    return await jobs.fill_in(Job.EXTRACT, case, extraction.SCHEMA, _FORM_TOKENS)


async def _remembered(jobs: Jobs, lines: Sequence[str]) -> tuple[str, ...]:
    """The model's own part in learning, without the mind's search and checks to help it."""

    async def replaces(new: str, old: str) -> bool:
        if (await jobs.choose(Job.COMPARE, f"Old: {old}\nNew: {new}"))["changed"] < SURE:
            return False
        case = f'Earlier: "{old}"\nLater: "{new}"'
        return (await jobs.choose(Job.CONTRADICTS, case))["yes"] >= SURE

    kept: list[str] = []
    for line in lines:
        form = await _extract(jobs, extraction.case(line, "".join(kept[-1:])))
        learned = facts_in(form, "fact", "secret")
        for new in learned:
            kept = [old for old in kept if not await replaces(new, old)]
        kept += learned
    return tuple(kept)
