"""The visit so far, as the model is shown it."""

from __future__ import annotations

from rocky_brain.llm.language_model import Message, estimate_tokens
from rocky_brain.mind import prompt

_KEPT = 2  # exchanges that outlive a block. All of them must then be read again.


class History:
    """It only grows, until a whole block gives way to its summary: any other change at the front
    would empty the model's prompt cache in every turn."""

    def __init__(self, most_tokens: int) -> None:
        self._most_tokens = most_tokens
        self._summary: list[Message] = []
        self._exchanges: list[list[Message]] = []

    @property
    def messages(self) -> list[Message]:
        return self._summary + [message for exchange in self._exchanges for message in exchange]

    @property
    def is_full(self) -> bool:
        """It is time to summarise, with room left for a few turns in case that has to wait."""
        full = estimate_tokens(self.messages) > 0.8 * self._most_tokens
        return full and len(self._exchanges) > _KEPT

    def add(self, exchange: list[Message]) -> None:
        """The list is kept, not copied, so that it can be cut to what was really played."""
        self._exchanges.append(exchange)

    def fit(self) -> None:
        """Make room now, if no pause has been long enough for a summary."""
        if estimate_tokens(self.messages) > self._most_tokens:
            self.condense("")

    def condense(self, topics: str) -> None:
        if topics:
            self._summary = [prompt.aside(f"earlier today you talked about {topics}")]
        del self._exchanges[:-_KEPT]
        while self._exchanges and estimate_tokens(self.messages) > self._most_tokens / 2:
            del self._exchanges[0]
