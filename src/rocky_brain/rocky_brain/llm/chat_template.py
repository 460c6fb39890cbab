"""Turns messages into tokens, in the chat format of a GGUF file."""

from __future__ import annotations

import ctypes
import functools
import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from rocky_brain.llm.language_model import Message, ModelError
from rocky_models.llama import Model, api

# Stands for each message's text, which is tokenised apart so that it can hold no marker.
_TEXT = "\ue000"


@dataclass(frozen=True)
class Prompt:
    tokens: list[int]
    fixed: int  # how many of them belong to the leading fixed messages

    def then(self, more: Sequence[int]) -> Prompt:
        return Prompt([*self.tokens, *more], self.fixed)


class ChatTemplate:
    def __init__(self, model: Model) -> None:
        self._template = api.llama_model_chat_template(model.pointer, None) or b""
        self._name, self._card = model.file.name, model.card
        # Every prompt repeats nearly all of the one before.
        self._tokens = functools.lru_cache(512)(model.tokens)
        wants_start = api.llama_vocab_get_add_bos(model.vocabulary)
        self._start = [api.llama_vocab_bos(model.vocabulary)] if wants_start else []
        # A model that can reason aloud is shown that it has finished, in earlier turns too, so
        # that a reply stays in the cache as it was written. Qwen leaves a blank line after.
        self._thought = ""
        if b"<think>" in self._template:
            self._thought = "<think>\n\n</think>\n" + "\n" * (rb"</think>\n\n" in self._template)
        # SentencePiece puts a space before every text, so a frame must not end with another.
        self._added_space = " " * b"".join(map(model.piece, model.tokens("a"))).startswith(b" ")
        if b"[SYSTEM_PROMPT]" in self._template and not self._added_space:
            self._template = b"mistral-v7-tekken"  # llama.cpp would guess the form with spaces
        self._frames(["user"])
        # Gemma has no system role: its format moves that text into the user's next message.
        self._has_system = len(self._written(["user", "system"])) > 1

    def prompt(self, messages: Sequence[Message], *, leave_open: bool = False) -> Prompt:
        """Up to where the reply begins; or, left open, to the end of the last message's text."""
        messages = self._card.shorten(messages) if self._card else messages
        if not leave_open and messages[-1].role != "assistant":
            messages = [*messages, Message("assistant", "")]
        roles = [each.role for each in messages]
        for i, role in enumerate(roles):
            if role == "system" and not self._has_system and roles[i + 1 : i + 2] != ["user"]:
                roles[i] = "user"
        leading = len(list(itertools.takewhile(lambda each: each.fixed, messages)))
        tokens, fixed = list(self._start), 0
        for i, (frame, message) in enumerate(zip(self._frames(roles), messages, strict=False)):
            thought = self._thought if message.role == "assistant" else ""
            tokens += self._tokens(frame + thought, markers=True) + self._tokens(message.content)
            fixed = len(tokens) if i < leading else fixed
        return Prompt(tokens, fixed)

    def _frames(self, roles: Sequence[str]) -> list[str]:
        """What the template writes before each message's text."""
        if len(frames := self._written(roles)) != len(roles):
            raise ModelError(f"llama.cpp does not know {self._name}'s chat format: use Ollama")
        return [frame.removesuffix(self._added_space) for frame in frames]

    def _written(self, roles: Sequence[str]) -> list[str]:
        turns = [api.llama_chat_message(role.encode(), _TEXT.encode()) for role in roles]
        chat = (api.llama_chat_message * len(turns))(*turns)
        out = ctypes.create_string_buffer(1024 + 256 * len(roles))
        size = api.llama_chat_apply_template(self._template, chat, len(chat), False, out, len(out))
        return out.raw[: max(size, 0)].decode().split(_TEXT)[:-1]
