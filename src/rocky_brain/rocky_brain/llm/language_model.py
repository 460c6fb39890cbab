"""What the mind needs of a language model."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from rocky_common.errors import ErrorCode, RockyError


class ModelError(RockyError):
    """The model failed, stalled or could not be reached."""

    code = ErrorCode.MODEL_FAILED


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str
    #: The growth stage, on the messages that set out the persona. A tuned model is spared those.
    stage: str = ""
    #: Part of a prompt that never changes and holds nobody's words. The embedded engine saves the
    #: cache of the leading fixed messages to disk.
    fixed: bool = False


def estimate_tokens(messages: Sequence[Message]) -> int:
    """On the high side for English, and about right for text that is not."""
    return sum(5 + len(each.content.encode()) // 3 for each in messages)


class LanguageModel(Protocol):
    def stream(
        self, messages: Sequence[Message], most_tokens: int, *, greedy: bool = False
    ) -> AsyncGenerator[str]:
        """The reply as it is written. Closing or cancelling this stops the writing.

        A last message of the assistant's is the beginning of the reply, which it continues.
        `greedy` takes the likeliest word each time, whatever the temperature.
        """

    async def fill_in(
        self, messages: Sequence[Message], schema: Mapping[str, Any], most_tokens: int
    ) -> dict[str, Any]:
        """An object that fits a JSON schema, or an empty one if the model wrote none."""

    async def choose(self, messages: Sequence[Message], options: Sequence[str]) -> dict[str, float]:
        """How likely the reply is to begin with each option, as shares that add up to 1."""

    async def prefill(self, messages: Sequence[Message]) -> None:
        """Load the model and read `messages`, so that a prompt that begins so is quick.

        The last of them is what the teacher has said so far.
        """

    async def is_loaded(self) -> bool: ...
