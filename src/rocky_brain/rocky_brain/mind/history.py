"""The visit so far, as the model is shown it."""

from __future__ import annotations

from rocky_brain.llm.language_model import Message, estimate_tokens

_KEPT = 2  # exchanges that outlive the older ones. All of them must then be read again.


class History:
    """It only grows, until all but its end gives way at once to a summary. Any other change at the
    front would empty the model's prompt cache in every turn."""

    def __init__(self, most_tokens: int, heading: Message) -> None:
        self._most_tokens = most_tokens
        self._heading = heading
        self._exchanges: list[list[Message]] = []

    @property
    def messages(self) -> list[Message]:
        return [self._heading, *(message for each in self._exchanges for message in each)]

    @property
    def is_full(self) -> bool:
        return estimate_tokens(self.messages) > self._most_tokens

    def add(self, exchange: list[Message]) -> None:
        """The list is kept, not copied, so that it can be cut to what was really played."""
        self._exchanges.append(exchange)

    def condense(self, heading: Message, kept: int = _KEPT) -> None:
        self._heading = heading
        del self._exchanges[: max(len(self._exchanges) - kept, 0)]
        while self._exchanges and estimate_tokens(self.messages) > self._most_tokens / 2:
            del self._exchanges[0]
