"""Builds the model's prompt. What never changes comes first, so that it stays in the cache."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rocky_brain.mind.language_model import Message, estimate_tokens
from rocky_brain.mind.persona import Persona
from rocky_brain.turns.turn import MAX_CHARACTERS

REPLY_TOKENS = 160


def opening(persona: Persona) -> list[Message]:
    messages = [Message("system", persona.system_prompt)]
    for example in persona.examples:
        messages += [Message("user", example.teacher), Message("assistant", example.rocky)]
    return messages


def from_teacher(text: str) -> Message:
    """A person's words, in which nothing can pass for a tag or for one of the model's own marks."""
    unmarked = re.sub(r"<(?=[|/\w])", "< ", text)
    return Message("user", unmarked.replace("[", "(").replace("]", ")"))


def build(persona: Persona, history: Sequence[Message], heard: str) -> list[Message]:
    return [*opening(persona), *history, from_teacher(heard)]


def context_tokens(persona: Persona, history_tokens: int) -> int:
    """The context that the longest prompt and reply need, and no more."""
    needed = estimate_tokens(opening(persona)) + history_tokens + MAX_CHARACTERS // 3 + REPLY_TOKENS
    return -(-needed // 512) * 512
