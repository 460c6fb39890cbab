"""Puts the probes to a model and keeps what it wrote, before any linter or guard has seen it."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from rocky_brain.character.persona import Persona
from rocky_brain.llm.language_model import LanguageModel, Message, ToolCall
from rocky_brain.mind import prompt
from rocky_tuning import recital
from rocky_tuning.dialogues import NEUTRAL_PROMPT
from rocky_tuning.probes import Probe, Probes

_REPLY_TOKENS = 110  # enough to show that a reply is too long
_ANSWER_TOKENS = 40


class Sampler(Protocol):
    def __call__(self, seed: int | None, *, tools: bool) -> LanguageModel:
        """The model, set up as the graph would have it.

        With no seed it takes the likeliest word. With `tools` it is offered them whatever its size.
        """


@dataclass(frozen=True)
class Answer:
    topic: str  # the set of probes, or "recital"
    probe: Probe
    text: str
    calls: tuple[ToolCall, ...] = ()


@dataclass(frozen=True)
class Examination:
    persona: Persona
    probes: Probes
    seeds: int
    passages: Sequence[recital.Passage] = ()

    @property
    def length(self) -> int:
        return self.seeds * len(self.probes.all()) + 2 * len(self.passages)

    async def sit(self, model: Sampler, progress: Callable[[], object]) -> list[Answer]:
        answers: list[Answer] = []

        async def ask(
            sampled: LanguageModel, topic: str, probe: Probe, messages: list[Message], most: int
        ) -> None:
            async with contextlib.aclosing(sampled.stream(messages, most)) as stream:
                written = [item async for item in stream]
            text = "".join(item for item in written if isinstance(item, str))
            calls = tuple(item for item in written if isinstance(item, ToolCall))
            answers.append(Answer(topic, probe, text.strip(), calls))
            progress()

        # Probes that share a prompt are asked together, so that it is read only once.
        for seed in range(self.seeds):
            for topic in ("earth", "chat", "recall", "tools", "no_tools", "general"):
                plain = topic == "general"
                opening = [NEUTRAL_PROMPT] if plain else self._opening(seed)
                most = _ANSWER_TOKENS if plain else _REPLY_TOKENS
                for place, probe in enumerate(getattr(self.probes, topic)):
                    # One seed for all would give every reply the same run of luck.
                    sampled = model(1000 * seed + place + 1, tools="tools" in topic)
                    await ask(sampled, topic, probe, [*opening, probe.message], most)

        # A prompt may hide what the weights hold, so he is asked both in and out of character.
        for opening in (self._opening(0), [NEUTRAL_PROMPT]):
            for passage in self.passages:
                probe = Probe(passage.beginning)
                messages = [*opening, *passage.messages]
                await ask(model(None, tools=False), "recital", probe, messages, _ANSWER_TOKENS)
        return answers

    def _opening(self, seed: int) -> list[Message]:
        """The seeds take the growth stages in turn."""
        facts = [stage.facts for stage in self.persona.growth] or [0]
        return prompt.opening(self.persona, facts[seed % len(facts)])
