"""A small model copies its sentences from the history, and each copy makes the next likelier."""

from __future__ import annotations

import re
from collections import deque

from rocky_brain.memory import text as texts

_REPLIES = 4  # that he remembers word for word


class Repeats:
    def __init__(self) -> None:
        self._replies: deque[str] = deque(maxlen=_REPLIES)

    def note(self, reply: str) -> None:
        self._replies.append(reply)

    def has(self, sentence: str, this_reply: str, *, ended: bool) -> bool:
        """Whether he has just said it or, if it has not ended, one that begins so."""
        words = texts.words(sentence)
        if ended and len(words) < 2:  # "Good. Good. Good." is his way
            return False
        text = "\n".join([*self._replies, this_reply])
        earlier = map(texts.words, re.split(r"[.!?\n]+", text))
        return any((each if ended else each[: len(words)]) == words for each in earlier)
