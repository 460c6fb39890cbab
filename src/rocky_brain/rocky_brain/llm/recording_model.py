"""A language model whose replies are also handed to a callback, such as a recorder's."""

from __future__ import annotations

import contextlib
import json
from collections.abc import AsyncGenerator, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import isclose
from typing import Any

from rocky_brain.llm.language_model import LanguageModel, Message, ModelError


@dataclass
class Written:
    """See rocky_interfaces/ModelReply."""

    began: float  # on the injected clock
    asked: str
    aside: bool
    pieces: list[str] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)
    finished: bool = False
    error: str = ""


def last_words(messages: Sequence[Message]) -> str:
    """What was last put to the model, whether or not its reply has been begun for it."""
    return next((each for each in reversed(messages) if each.role == "user"), messages[0]).content


def chances_in(aside: str) -> dict[str, float]:
    """What `choose` recorded: shares that add up to 1. Any other aside gives none."""
    with contextlib.suppress(ValueError, AttributeError):
        shares = json.loads(aside)
        if all(isinstance(p, float) for p in shares.values()) and isclose(sum(shares.values()), 1):
            return dict(shares)
    return {}


class RecordingModel:
    def __init__(
        self, model: LanguageModel, record: Callable[[Written], None], clock: Callable[[], float]
    ) -> None:
        self._model, self._record, self._clock = model, record, clock

    async def stream(
        self, messages: Sequence[Message], most_tokens: int, *, greedy: bool = False
    ) -> AsyncGenerator[str]:
        with self._recorded(messages, aside=False) as written:
            items = self._model.stream(messages, most_tokens, greedy=greedy)
            async with contextlib.aclosing(items):
                async for item in items:
                    self._note(written, item)
                    yield item

    async def fill_in(
        self, messages: Sequence[Message], schema: Mapping[str, Any], most_tokens: int
    ) -> dict[str, Any]:
        with self._recorded(messages, aside=True) as written:
            filled = await self._model.fill_in(messages, schema, most_tokens)
            self._note(written, json.dumps(filled))
        return filled

    async def choose(self, messages: Sequence[Message], options: Sequence[str]) -> dict[str, float]:
        with self._recorded(messages, aside=True) as written:
            shares = await self._model.choose(messages, options)
            self._note(written, json.dumps(shares))
        return shares

    async def prefill(self, messages: Sequence[Message]) -> None:
        await self._model.prefill(messages)

    async def is_loaded(self) -> bool:
        return await self._model.is_loaded()

    def _note(self, written: Written, piece: str) -> None:
        written.pieces.append(piece)
        written.delays.append(self._clock() - written.began)

    @contextlib.contextmanager
    def _recorded(self, messages: Sequence[Message], *, aside: bool) -> Iterator[Written]:
        written = Written(self._clock(), last_words(messages), aside)
        try:
            yield written
            written.finished = True
        except ModelError as error:
            written.error = str(error)
            raise
        finally:
            self._record(written)
