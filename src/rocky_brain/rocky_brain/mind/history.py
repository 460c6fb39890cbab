"""The visit so far, as the model is shown it."""

from __future__ import annotations

from rocky_brain.mind.language_model import Message, estimate_tokens


class History:
    def __init__(self, most_tokens: int) -> None:
        self._most_tokens = most_tokens
        self._exchanges: list[list[Message]] = []

    @property
    def messages(self) -> list[Message]:
        return [message for exchange in self._exchanges for message in exchange]

    def add(self, exchange: list[Message]) -> None:
        self._exchanges.append(exchange)
        if estimate_tokens(self.messages) > self._most_tokens:
            # Half goes at once, since any change at the front empties the model's prompt cache.
            while (
                len(self._exchanges) > 1 and estimate_tokens(self.messages) > self._most_tokens / 2
            ):
                del self._exchanges[0]
