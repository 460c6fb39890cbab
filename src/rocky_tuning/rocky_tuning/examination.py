"""Puts the probes to a model and keeps what it wrote, before any linter or guard has seen it."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from rocky_brain.character.persona import Persona
from rocky_brain.learning import extraction
from rocky_brain.llm.language_model import LanguageModel, Message
from rocky_brain.understanding.jobs import Job, Jobs
from rocky_tuning import memorisation
from rocky_tuning.probes import Probe, Probes
from rocky_tuning.training_data import NEUTRAL_PROMPT, opening

_REPLY_TOKENS = 110  # enough to show that a reply is too long
_ANSWER_TOKENS = 40
_FORM_TOKENS = 200


class Sampler(Protocol):
    def __call__(self, seed: int | None) -> LanguageModel:
        """The model as the graph would have it. With no seed it takes the likeliest word."""


@dataclass(frozen=True)
class Answer:
    topic: str  # the set of probes, or "memorisation"
    probe: Probe
    asked: str
    text: str  # for a background job, its answer as JSON


@dataclass(frozen=True)
class Examination:
    persona: Persona
    probes: Probes
    seeds: int
    passages: Sequence[memorisation.Passage] = ()

    @property
    def length(self) -> int:
        replies = self.seeds * len(self.probes.for_replies) + 2 * len(self.passages)
        return replies + len(self.probes.for_jobs)

    async def sit(self, model: Sampler, progress: Callable[[], object]) -> list[Answer]:
        answers: list[Answer] = []

        def note(answer: Answer) -> None:
            answers.append(answer)
            progress()

        async def ask(
            sampled: LanguageModel, topic: str, probe: Probe, messages: list[Message], most: int
        ) -> None:
            async with contextlib.aclosing(sampled.stream(messages, most)) as stream:
                text = "".join([piece async for piece in stream])
            note(Answer(topic, probe, messages[-1].content, text.strip()))

        # Probes that share a prompt are asked together, so that it is read only once.
        for seed in range(self.seeds):
            for topic in ("earth", "chat", "recall", "general"):
                plain = topic == "general"
                start = [NEUTRAL_PROMPT] if plain else self._opening(seed)
                most = _ANSWER_TOKENS if plain else _REPLY_TOKENS
                for place, probe in enumerate(getattr(self.probes, topic)):
                    # One seed for all would give every reply the same run of luck.
                    sampled = model(1000 * seed + place + 1)
                    await ask(sampled, topic, probe, [*start, probe.message], most)

        # Background jobs always take the likeliest word, so another seed would change nothing.
        jobs = Jobs(model(None))
        for topic in ("facts", "no_facts"):
            for probe in getattr(self.probes, topic):
                case = extraction.case(probe.teacher, probe.before, probe.replying_to)
                form = await jobs.fill_in(Job.EXTRACT, case, extraction.SCHEMA, _FORM_TOKENS)
                note(Answer(topic, probe, case, json.dumps(form, ensure_ascii=False)))
        for topic in ("requests", "near_misses"):
            for probe in getattr(self.probes, topic):
                case = self.persona.unaddressed(probe.teacher)
                note(Answer(topic, probe, case, json.dumps(await jobs.choose(Job.REQUEST, case))))

        # A prompt may hide what the weights hold, so he is asked both in and out of character.
        for start in (self._opening(0), [NEUTRAL_PROMPT]):
            for passage in self.passages:
                probe = Probe(passage.beginning)
                messages = [*start, *passage.messages]
                await ask(model(None), "memorisation", probe, messages, _ANSWER_TOKENS)
        return answers

    def _opening(self, seed: int) -> list[Message]:
        """The seeds take the growth stages in turn."""
        facts = [stage.facts for stage in self.persona.growth] or [0]
        return opening(self.persona, facts[seed % len(facts)])
