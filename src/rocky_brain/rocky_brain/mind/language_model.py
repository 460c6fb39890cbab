"""What the mind needs of a language model."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from rocky_common.errors import RockyError


class ModelError(RockyError):
    """The model failed, stalled or could not be reached."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


def estimate_tokens(messages: Sequence[Message]) -> int:
    """On the high side for English, and about right for text that is not."""
    return sum(5 + len(message.content.encode()) // 3 for message in messages)


class LanguageModel(Protocol):
    def stream(self, messages: Sequence[Message], most_tokens: int) -> AsyncGenerator[str]:
        """The reply as it is written. Closing or cancelling this stops the writing."""

    async def prefill(self, messages: Sequence[Message]) -> None:
        """Load the model and read `messages`, so that a prompt that begins so is quick."""

    async def is_loaded(self) -> bool: ...
