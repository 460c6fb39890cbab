"""ChatML, twice: as the template that Ollama serves, and as the same text for training."""

from __future__ import annotations

import json
from collections.abc import Sequence

from rocky_brain.llm.language_model import Message
from rocky_models.chatml_template import CALL, END, START, STILL_SPEAKING, STOCK, TEMPLATE
from rocky_models.tuned_card import Card

__all__ = ["CALL", "END", "START", "STILL_SPEAKING", "STOCK", "spans", "tuned"]


def tuned(card: Card) -> str:
    """It describes no tool, but must mention them, or Ollama would not parse the model's calls."""
    return card.as_comment() + TEMPLATE % ""


def spans(messages: Sequence[Message]) -> list[tuple[str, bool]]:
    """The text that `tuned` makes of them, in parts, each with whether the model writes it."""
    parts = []
    for message in messages:
        role = "user" if message.role == "tool" else message.role
        parts += [(f"{START}{role}\n", False)]
        parts += [(message.content + _calls(message) + END, role == "assistant"), ("\n", False)]
    return parts


def _calls(message: Message) -> str:
    calls = ", ".join(
        f'{{"name": "{call.name}", "arguments": '
        f"{json.dumps(call.arguments, ensure_ascii=False, separators=(',', ':'))}}}"
        for call in message.calls
    )
    return calls and f"{CALL}[{calls}]</tool_call>"
