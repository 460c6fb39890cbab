"""Builds the model's prompt. What never changes comes first, so that it stays in the cache."""

from __future__ import annotations

import re
from dataclasses import replace

from rocky_brain.character.persona import Example, Persona
from rocky_brain.llm.language_model import Message, estimate_tokens
from rocky_brain.mind import notes
from rocky_brain.turns.turn import MAX_CHARACTERS

REPLY_TOKENS = 220
_NOTE_TOKENS = 400


def system_prompt(persona: Persona, facts: int) -> str:
    return f"{persona.system_prompt(facts)}\n{notes.HOW_TO_READ}"


def opening(persona: Persona, facts: int) -> list[Message]:
    messages = [Message("system", system_prompt(persona, facts))]
    for example in persona.examples:
        messages += [from_example(example), from_him(persona, example.rocky)]
    return [replace(each, stage=persona.stage(facts).name, fixed=True) for each in messages]


def from_example(example: Example) -> Message:
    if example.recalled:
        return from_teacher(example.teacher, notes.told(example.recalled))
    return from_teacher(example.teacher, cue=notes.UNTAUGHT if example.untaught else "")


def from_teacher(text: str, note: str = "", speaker: str = "", cue: str = "") -> Message:
    """A person's words, after a `note` from memory and before a `cue` on how to reply.

    A note in front costs the words that were read ahead, but a model that reads it last takes a
    near miss for the answer.
    """
    words = f"(I am {speaker}.) {text}" if speaker else text
    parts = (note and f"[{_unmarked(note)}]", _unmarked(words), cue and f"[{_unmarked(cue)}]")
    return Message("user", "\n".join(filter(None, parts)))


def from_him(persona: Persona, said: str) -> Message:
    """Without the question particle: a model that sees it turns its statements into questions."""
    particle = persona.tics.question_particle
    return Message("assistant", said.replace(f", {particle}?", "?") if particle else said)


def visit_begins(known: str) -> Message:
    """Keeps the model from taking the persona's examples for things that were really said."""
    text = "Those were made-up examples: never mention them. The real talk begins now."
    return Message("system", f"{text} [{_unmarked(known)}]" if known else text)


def context_tokens(persona: Persona, history_tokens: int) -> int:
    """The context that the longest prompt and reply need, and no more."""
    needed = estimate_tokens(opening(persona, 0)) + history_tokens + MAX_CHARACTERS // 3
    return -(-(needed + REPLY_TOKENS + _NOTE_TOKENS) // 512) * 512


def _unmarked(text: str) -> str:
    """Text in which nothing can pass for a tag, a note or one of the model's own marks."""
    return re.sub(r"<(?=[|/\w])", "< ", text).replace("[", "(").replace("]", ")")
