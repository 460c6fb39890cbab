"""ChatML, twice: as the template that Ollama serves, and as the same text for training."""

from __future__ import annotations

from collections.abc import Sequence

from rocky_brain.llm.language_model import Message
from rocky_models.chatml_template import END, START, STILL_SPEAKING, STOCK
from rocky_models.tuned_card import Card

__all__ = ["END", "START", "STILL_SPEAKING", "STOCK", "spans", "tuned"]


def tuned(card: Card) -> str:
    return card.as_comment() + STOCK


def spans(messages: Sequence[Message]) -> list[tuple[str, bool]]:
    """The text that `tuned` makes of them, in parts, each with whether the model writes it."""
    parts = []
    for message in messages:
        parts += [(f"{START}{message.role}\n", False)]
        parts += [(message.content + END, message.role == "assistant"), ("\n", False)]
    return parts
