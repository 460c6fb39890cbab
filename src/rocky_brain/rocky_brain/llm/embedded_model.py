"""A language model that llama.cpp runs in this process.

The conversation and each background job have a context of their own, so none evicts another or
lengthens its attention. They share the weights and one worker thread.
"""

from __future__ import annotations

import asyncio
import codecs
import copy
import functools
import itertools
import json
from collections.abc import AsyncGenerator, Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from rocky_brain.llm.chat_template import ChatTemplate, Prompt
from rocky_brain.llm.language_model import Message, ModelError
from rocky_brain.settings import ConversationSettings
from rocky_common.errors import RockyError
from rocky_models import gguf_models, prompt_cache, sampling
from rocky_models.json_grammar import JsonGrammar, byte_tokens
from rocky_models.llama import Abort, Context, Logits, Model
from rocky_models.machine import model_threads
from rocky_models.scheduler import Claim, Priority, Scheduler

_CONVERSATION = "conversation"
_BACKGROUND_JOBS = 4  # whose contexts stay in memory; another's prefix comes back from disk
_LONGEST_PROMPT = 8192  # tokens, unless the conversation is given more


class _Loaded:
    """The weights and their contexts. Only the worker thread touches the contexts."""

    def __init__(self, name: str, context_tokens: int, threads: int) -> None:
        self.model = Model(gguf_models.file_of(name))
        self.template = ChatTemplate(self.model)
        self.byte_tokens = byte_tokens(self.model)
        self._threads, self._conversation_tokens = threads, context_tokens
        self._longest = min(max(context_tokens, _LONGEST_PROMPT), self.model.longest_context)
        self._contexts: dict[Hashable, Context] = {}  # the one used longest ago comes first

    def read(
        self, job: Hashable, prompt: Prompt, outputs: int, abort: Abort
    ) -> list[Logits] | None:
        """One step towards having read the prompt. See `Context.read`."""
        context = self._context(job, len(prompt.tokens))
        fixed = prompt.tokens[: prompt.fixed]
        if context.shared_with(fixed) < len(fixed):
            prompt_cache.restore(context, fixed)
        if context.shared_with(fixed) < len(fixed):
            if context.read(fixed, 0, abort) is not None:
                prompt_cache.save(context)
            return None
        return context.read(prompt.tokens, outputs, abort)

    def _context(self, job: Hashable, needed: int) -> Context:
        if needed > self._longest:
            raise ModelError(f"the prompt has {needed} tokens, and at most {self._longest} fit")
        context = self._contexts.pop(job, None)
        if context is None or context.size < needed:
            size = needed + 256  # room for a longer last message, and for the answer
            size = max(size, self._conversation_tokens) if job == _CONVERSATION else size
            context = Context(self.model, -(-size // 256) * 256, self._threads)
        self._contexts[job] = context
        for idle in [each for each in self._contexts if each != _CONVERSATION][:-_BACKGROUND_JOBS]:
            del self._contexts[idle]
        return context


class EmbeddedModel:
    """A `LanguageModel`. `settings.model` is a catalogue model's name, or a GGUF file."""

    def __init__(
        self, settings: ConversationSettings, context_tokens: int, niceness: int = 0
    ) -> None:
        self.name = settings.model  # may be changed at any time
        self._settings, self._context_tokens = settings, context_tokens
        self._scheduler = Scheduler(niceness)
        self._held: dict[str, _Loaded] = {}  # at most one, by name
        self._reading_ahead: list[int] = []
        self._scheduler.worker.submit(self._load, self.name)

    def examined(self, seed: int | None) -> EmbeddedModel:
        """The same model, for the gate. With no seed, it takes the likeliest word."""
        twin, settings = copy.copy(self), self._settings
        greedy = replace(settings, temperature=0)
        twin._settings = greedy if seed is None else replace(settings, seed=seed)
        return twin

    async def stream(
        self, messages: Sequence[Message], most_tokens: int, *, greedy: bool = False
    ) -> AsyncGenerator[str]:
        loaded = await self._loaded()
        model, prompt = loaded.model, loaded.template.prompt(messages)
        seed, temperature = self._settings.seed, 0 if greedy else self._settings.temperature
        chance = np.random.default_rng(seed if seed >= 0 else None)
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")  # a letter can span tokens
        # Aborting a read-ahead of this very prompt would only throw its batch away. Any other is
        # given up: if it went on later, it would replace what this reply has put in the cache.
        ahead = self._reading_ahead
        joins = bool(ahead) and prompt.tokens[: len(ahead)] == ahead
        self._reading_ahead = ahead if joins else []
        for written in range(most_tokens):
            # Claimed token by token, so that the caller may await `choose` in between.
            priority = Priority.READ_AHEAD if joins and not written else Priority.REPLY
            with self._scheduler.claim(priority) as claim:
                [logits] = await self._read(claim, loaded, _CONVERSATION, prompt, 1)
            # An emote's tag before the first word would delay it by three tokens.
            token = sampling.sample(model, logits, temperature, chance, b"" if written else b"[")
            if model.is_end(token):
                return
            prompt = prompt.then([token])
            if text := decoder.decode(model.piece(token)):
                yield text

    async def prefill(self, messages: Sequence[Message]) -> None:
        loaded = await self._loaded()
        prompt = loaded.template.prompt(messages, leave_open=True)
        self._reading_ahead = prompt.tokens

        def step(abort: Abort) -> list[Logits] | None:
            is_wanted = self._reading_ahead is prompt.tokens
            return loaded.read(_CONVERSATION, prompt, 0, abort) if is_wanted else []

        try:
            with self._scheduler.claim(Priority.READ_AHEAD) as claim:
                await self._run(claim, step, self._settings.model_timeout)
        finally:
            if self._reading_ahead is prompt.tokens:
                self._reading_ahead = []

    async def choose(self, messages: Sequence[Message], options: Sequence[str]) -> dict[str, float]:
        loaded = await self._loaded()

        async def shares(prompt: Prompt, rests: dict[str, list[int]]) -> dict[str, float]:
            """Options that begin with the same token take a further pass to tell apart."""
            [logits] = await self._read(claim, loaded, _job(messages), prompt, 1)
            chances = sampling.probabilities(logits.astype(np.float64))
            firsts = {rest[0] for rest in rests.values() if rest}
            otherwise = max(0.0, 1 - float(sum(chances[first] for first in firsts)))
            found = {option: otherwise for option, rest in rests.items() if not rest}
            for first in firsts:
                alike = {option: rest[1:] for option, rest in rests.items() if rest[:1] == [first]}
                within = dict.fromkeys(alike, 1.0)
                if len(alike) > 1:
                    within = await shares(prompt.then([first]), alike)
                found |= {option: float(chances[first]) * p for option, p in within.items()}
            return {option: found[option] / sum(found.values()) for option in rests}

        with self._scheduler.claim(Priority.CHOICE) as claim:
            spelled = {option: loaded.model.tokens(option) for option in options}
            return await shares(loaded.template.prompt(messages), spelled)

    async def fill_in(
        self, messages: Sequence[Message], schema: Mapping[str, Any], most_tokens: int
    ) -> dict[str, Any]:
        loaded = await self._loaded()
        model, prompt = loaded.model, loaded.template.prompt(messages)
        grammar = JsonGrammar(model, schema, loaded.byte_tokens)
        written: list[int] = []
        with self._scheduler.claim(Priority.FORM) as claim:
            while len(written) < most_tokens:
                forced = grammar.forced()
                if (whole := _parsed(b"".join(map(model.piece, written)), forced)) is not None:
                    return whole
                # Forced tokens are read in one pass. The last is only a guess: the model may
                # prefer a longer token that begins with it, such as `":["` for `":[`.
                ahead = model.tokens(forced)
                if b"".join(map(model.piece, ahead)) != forced.encode():
                    ahead = []  # this tokenizer puts a space before a text
                request = prompt.then(written + ahead), 2 if ahead else 1
                rows = await self._read(claim, loaded, _job(messages), *request)
                for token in ahead[:-1]:
                    grammar.accept(token)
                    written.append(token)
                for logits in rows:
                    if model.is_end(token := grammar.best(logits)):
                        return {}  # the schema was not an object's
                    grammar.accept(token)
                    written.append(token)
                    if [token] != ahead[-1:]:
                        break
        return _parsed(b"".join(map(model.piece, written)), grammar.forced()) or {}

    async def is_loaded(self) -> bool:
        return self.name in self._held

    async def _loaded(self) -> _Loaded:
        name = self.name
        if loaded := self._held.get(name):
            return loaded
        try:
            return await asyncio.wrap_future(self._scheduler.worker.submit(self._load, name))
        except RockyError as error:
            raise ModelError(str(error)) from error

    def _load(self, name: str) -> _Loaded:
        if name not in self._held:
            self._held.clear()  # first, since there may not be room for two
            threads = self._settings.threads or model_threads()
            self._held[name] = _Loaded(name, self._context_tokens, threads)
        return self._held[name]

    async def _read(
        self, claim: Claim, loaded: _Loaded, job: Hashable, prompt: Prompt, outputs: int
    ) -> list[Logits]:
        step = functools.partial(loaded.read, job, prompt, outputs)
        patience = self._settings.model_timeout if job == _CONVERSATION else None
        return await self._run(claim, step, patience)

    async def _run(
        self, claim: Claim, step: Callable[[Abort], list[Logits] | None], patience: float | None
    ) -> list[Logits]:
        try:
            return await self._scheduler.run(claim, step, patience)
        except TimeoutError as error:
            raise ModelError(f"{self.name} stalled: is the machine overloaded?") from error
        except RockyError as error:
            raise ModelError(str(error)) from error


def _job(messages: Sequence[Message]) -> Hashable:
    """A background job is known by its fixed messages, or else by its first."""
    fixed = itertools.takewhile(lambda each: each.fixed, messages)
    return tuple(each.content for each in list(fixed) or messages[:-1][:1])


def _parsed(written: bytes, forced: str) -> dict[str, Any] | None:
    try:
        whole = json.loads(written.decode(errors="replace") + forced, strict=False)
    except ValueError:
        return None
    return whole if isinstance(whole, dict) else None
