"""Builds the model's prompt. What never changes comes first, so that it stays in the cache."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from rocky_brain.character.persona import Persona
from rocky_brain.learning import english
from rocky_brain.llm.language_model import Message, estimate_tokens
from rocky_brain.memory.facts import Fact
from rocky_brain.turns.turn import MAX_CHARACTERS

REPLY_TOKENS = 160
_SPARE_TOKENS = 900  # for a note, the tools and their results


def opening(persona: Persona, facts: int) -> list[Message]:
    messages = [Message("system", persona.system_prompt(facts))]
    for example in persona.examples:
        asked = from_teacher(example.teacher, example.recalled, untaught=example.untaught)
        messages += [asked, Message("assistant", example.rocky)]
    return [replace(message, stage=persona.stage(facts).name) for message in messages]


def from_teacher(text: str, recalled: Sequence[str] = (), *, untaught: bool = False) -> Message:
    """A person's words, and after them, where it spoils no cache, a note from memory."""
    note = "never taught" if untaught else ""
    if recalled:
        note = "memory: " + "; ".join(_unmarked(english.as_told_back(fact)) for fact in recalled)
    return Message("user", _unmarked(text) + (f"\n[{note}]" if note else ""))


def introduction(persona: Persona, fact: str) -> list[Message]:
    """An exchange in which the teacher says this fact, and he knows it."""
    known = persona.lines.reminder.replace("{fact}", english.as_told_back(fact))
    return [from_teacher(f"{fact.rstrip('.')}."), Message("assistant", _unmarked(known))]


def offered(fact: Fact) -> str:
    return f"{fact.text.rstrip('.')} (fuzzy: ask if still true)" if fact.fuzzy else fact.text


def aside(text: str) -> Message:
    """Something put to the model that the teacher did not say."""
    return Message("user", f"[{_unmarked(text)}]")


def context_tokens(persona: Persona, history_tokens: int) -> int:
    """The context that the longest prompt and reply need, and no more."""
    needed = estimate_tokens(opening(persona, 0)) + history_tokens + MAX_CHARACTERS // 3
    return -(-(needed + REPLY_TOKENS + _SPARE_TOKENS) // 512) * 512


def _unmarked(text: str) -> str:
    """Text in which nothing can pass for a tag, a note or one of the model's own marks."""
    return re.sub(r"<(?=[|/\w])", "< ", text).replace("[", "(").replace("]", ")")
