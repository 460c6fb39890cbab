"""Answers the teacher. Everything here runs on one asyncio loop, away from the executor."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass, field

from rocky_brain.mind import prompt
from rocky_brain.mind.history import History
from rocky_brain.mind.language_model import LanguageModel, Message, ModelError
from rocky_brain.mind.persona import Persona
from rocky_brain.settings import ConversationSettings
from rocky_brain.turns.turn import Outcome
from rocky_brain.wording.piece import Piece
from rocky_brain.wording.script import Script
from rocky_common.health import Health

_CHECK_EVERY = 2.0  # s between looks at whether the model is still loaded
_RENEW_EVERY = 60  # of those looks, between prefills that keep it so


@dataclass(frozen=True)
class Occasion:
    """One request for a reply. Until `committed` is set it is a draft, and must change nothing."""

    heard: str
    first_token: Callable[[], None] = lambda: None
    used_tool: Callable[[str], None] = lambda _: None
    committed: asyncio.Event = field(default_factory=asyncio.Event)


class Mind:
    def __init__(
        self, model: LanguageModel, persona: Persona, settings: ConversationSettings, health: Health
    ) -> None:
        self._model = model
        self._persona = persona
        self._settings = settings
        self._health = health
        self._history = History(settings.history_tokens)
        self._replying = 0
        self._anticipated = ""
        self._stale = asyncio.Event()

    async def reply(self, occasion: Occasion) -> AsyncGenerator[Piece]:
        persona = self._persona
        script = Script(
            persona.tics, persona.tags, self._settings.first_clause_words, persona.most_words
        )
        messages = prompt.build(persona, self._history.messages, occasion.heard)
        self._replying += 1
        try:
            async with contextlib.aclosing(
                self._model.stream(messages, prompt.REPLY_TOKENS)
            ) as text:
                async for token in text:
                    occasion.first_token()
                    for piece in script.feed(token):
                        yield piece
                    if script.complete:
                        break
            for piece in script.feed("", last=True):
                yield piece
            if not script.words:
                raise ModelError("the language model gave an empty reply")
        finally:
            self._replying -= 1

    def anticipate(self, words: str) -> None:
        """The person has said this much so far. Reading it now shortens the wait later."""
        self._anticipated = words
        self._stale.set()

    def conclude(self, outcome: Outcome) -> None:
        """A committed turn has ended. History keeps what was played, not what was written."""
        if outcome.spoken:
            asked = [prompt.from_teacher(outcome.heard)] if outcome.heard else []
            self._history.add([*asked, Message("assistant", outcome.spoken)])
        self.anticipate("")

    async def run(self) -> None:
        """Keep the model loaded, and the next prompt's beginning in its cache."""
        self._stale.set()
        looks = 0
        while True:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._stale.wait(), _CHECK_EVERY)
            due, looks = self._stale.is_set() or looks >= _RENEW_EVERY, looks + 1
            self._stale.clear()
            try:
                if not self._replying and (due or not await self._model.is_loaded()):
                    looks = 0
                    history = self._history.messages
                    await self._model.prefill(
                        prompt.build(self._persona, history, self._anticipated)
                    )
                self._health.clear("Ollama")
                self._health.ready()
            except ModelError as error:
                self._health.problem("Ollama", str(error))
                await asyncio.sleep(0.25)
                self._stale.set()
