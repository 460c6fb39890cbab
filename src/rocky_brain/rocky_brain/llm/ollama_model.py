"""A language model served by Ollama, through its native API."""

from __future__ import annotations

import asyncio
import contextlib
import copy
import json
import math
from collections.abc import AsyncGenerator, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

import httpx
import ollama

from rocky_brain.llm.chatml import STILL_SPEAKING
from rocky_brain.llm.language_model import Message, ModelError
from rocky_brain.settings import ConversationSettings
from rocky_models import catalogue
from rocky_models.tuned_card import card_of

# Renewed while Rocky runs. "For ever" would leave the model in memory after he has stopped.
_KEEP_ALIVE = "10m"
_LOAD_TIMEOUT = 600.0  # s
#: One of these may begin a background job's prompt. See `_slot_claims`.
SLOT_LABELS = ("#1\n", "#2\n", "#3\n", "#4\n")
_NEGLIGIBLE = math.log(0.01)


class OllamaModel:
    def __init__(self, settings: ConversationSettings, context_tokens: int) -> None:
        self.name = settings.model
        self._descriptions: dict[str, ollama.ShowResponse] = {}  # by model
        self._jobs: list[Message] | None = None  # their first messages, once slots are labelled
        self._must_think: dict[str, bool] = {}
        self._settings = settings
        self._client = ollama.AsyncClient(settings.ollama_url, trust_env=False)
        # Ollama loads the model again whenever these two change, so every request repeats them.
        self._options: dict[str, Any] = {"num_ctx": context_tokens}
        if settings.threads:
            self._options["num_thread"] = settings.threads
        self._options |= {"temperature": settings.temperature, "seed": settings.seed}
        # Ollama's usual penalty steers a model away from the very words that it should repeat.
        self._options["repeat_penalty"] = 1.0

    def examined(self, seed: int | None) -> OllamaModel:
        """The same model, for the gate. With no seed, it takes the likeliest word."""
        twin = copy.copy(self)
        twin._options = self._options | ({"temperature": 0} if seed is None else {"seed": seed})
        return twin

    async def stream(
        self, messages: Sequence[Message], most_tokens: int, *, greedy: bool = False
    ) -> AsyncGenerator[str]:
        with self._failures():
            request = await self._request(messages, most_tokens)
            request["options"] |= {"temperature": 0} if greedy else {}
            parts = await self._client.chat(**request, stream=True)
            async with contextlib.aclosing(cast(AsyncGenerator[ollama.ChatResponse], parts)):
                while True:
                    async with asyncio.timeout(self._settings.model_timeout):
                        part = await anext(parts, None)
                    if part is None:
                        raise ModelError(f"{self.name} broke off in the middle of a reply")
                    if part.message.content:
                        yield part.message.content
                    if part.done:
                        return

    async def fill_in(
        self, messages: Sequence[Message], schema: Mapping[str, Any], most_tokens: int
    ) -> dict[str, Any]:
        with self._failures():
            async with asyncio.timeout(_LOAD_TIMEOUT):
                request = await self._request(messages, most_tokens, is_job=True)
                request["options"]["temperature"] = 0
                answer = await self._client.chat(**request, format=dict(schema))
        try:
            filled = json.loads(answer.message.content or "")
        except ValueError:  # it ran out of tokens
            return {}
        return filled if isinstance(filled, dict) else {}

    async def choose(self, messages: Sequence[Message], options: Sequence[str]) -> dict[str, float]:
        with self._failures():
            async with asyncio.timeout(_LOAD_TIMEOUT):
                request = await self._request(messages, 1, is_job=True)
                request["options"]["temperature"] = 0
                answer = await self._client.chat(**request, logprobs=True, top_logprobs=20)
                if shares := _shares(answer, options):
                    return shares
                request["options"]["num_predict"] = 8 + max(len(each.encode()) for each in options)
                schema = {"type": "string", "enum": list(options)}
                answer = await self._client.chat(**request, format=schema)
        with contextlib.suppress(ValueError):
            if (chosen := json.loads(answer.message.content or "")) in options:
                return {option: float(option == chosen) for option in options}
        return dict.fromkeys(options, 1 / len(options))

    async def prefill(self, messages: Sequence[Message]) -> None:
        with self._failures():
            async with asyncio.timeout(_LOAD_TIMEOUT):
                loading = not await self.is_loaded()
                request = await self._request(messages, 1)
                if STILL_SPEAKING in ((await self._shown(request["model"])).template or ""):
                    request["messages"][-1]["role"] = STILL_SPEAKING
                requests = [request, *(await self._slot_claims() if loading else ())]
                await asyncio.gather(*(self._client.chat(**each) for each in requests))

    async def _slot_claims(self) -> list[dict[str, Any]]:
        """Requests that each leave a label in one of Ollama's cache slots, if sent all at once.

        Ollama gives a prompt the free slot that shares most of its beginning, so every background
        job would take the conversation's. A job that begins with a label gets that label's slot.
        """
        self._jobs = []
        prompts = ([Message("system", label), Message("user", "Count.")] for label in SLOT_LABELS)
        return [await self._request(prompt, 4) for prompt in prompts]

    def _in_own_slot(self, messages: Sequence[Message]) -> Sequence[Message]:
        first = messages[0]
        if self._jobs is None or not first.fixed:
            return messages
        if first not in self._jobs:
            self._jobs.append(first)
        label = SLOT_LABELS[self._jobs.index(first) % len(SLOT_LABELS)]
        return [replace(first, content=label + first.content), *messages[1:]]

    async def is_loaded(self) -> bool:
        with self._failures():
            async with asyncio.timeout(self._settings.model_timeout):
                loaded = await self._client.ps()
        names = {self.name.casefold(), f"{self.name}:latest".casefold()}
        return any(str(each.model).casefold() in names for each in loaded.models)

    async def _shown(self, name: str) -> ollama.ShowResponse:
        if name not in self._descriptions:
            catalogue.check_local(name)  # the parameter can be set while he runs
            with self._failures():
                async with asyncio.timeout(self._settings.model_timeout):
                    self._descriptions[name] = await self._client.show(name)
        return self._descriptions[name]

    async def _refuse_if_it_must_think(self, name: str) -> None:
        """Some models ignore `think: false`. He would speak their reasoning, or say nothing."""
        if name not in self._must_think:
            options = self._options | {"temperature": 0, "num_predict": 32}
            messages = [{"role": "user", "content": "Reply with one word: yes"}]
            async with asyncio.timeout(_LOAD_TIMEOUT):
                answer = await self._client.chat(
                    name, messages, think=False, options=options, keep_alive=_KEEP_ALIVE
                )
            # Where the template opens the thought, the reasoning comes as a reply that runs on.
            aloud = answer.done_reason == "length" or "think>" in (answer.message.content or "")
            self._must_think[name] = aloud or bool(answer.message.thinking)
        if self._must_think[name]:
            raise ModelError(
                f"{name} reasons before every answer, and cannot be told not to: "
                "choose an instruct model, such as qwen3:4b-instruct"
            )

    async def _request(
        self, messages: Sequence[Message], most_tokens: int, *, is_job: bool = False
    ) -> dict[str, Any]:
        name = self.name  # read once: the console may change it meanwhile, and the prompt must fit
        shown = await self._shown(name)
        if "thinking" in (shown.capabilities or ()):
            await self._refuse_if_it_must_think(name)
        card = card_of(name, shown.template)
        labels = (
            is_job and not messages[0].stage
        )  # the persona's prompt has the conversation's slot
        messages = card.shorten(messages) if card else messages
        messages = self._in_own_slot(messages) if labels else messages
        return {
            "model": name,
            "messages": [{"role": each.role, "content": each.content} for each in messages],
            "options": self._options | {"num_predict": most_tokens},
            "keep_alive": _KEEP_ALIVE,
            "think": False,
        }

    @contextlib.contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError as error:
            raise ModelError(f"{self.name} stalled: is the machine overloaded?") from error
        except ollama.ResponseError as error:
            raise ModelError(f"{self.name} failed: {error.error}") from error
        except (ConnectionError, httpx.HTTPError) as error:
            url = self._settings.ollama_url
            raise ModelError(f"Ollama does not answer at {url}: is it running?") from error
        except ValueError as error:
            raise ModelError(f"{self._settings.ollama_url} does not answer like Ollama") from error


def _shares(answer: ollama.ChatResponse, options: Sequence[str]) -> dict[str, float]:
    """From the likeliest first tokens. Nothing, if they are not served or do not settle it."""
    found = dict.fromkeys(options, 0.0)
    for each in (answer.logprobs[0].top_logprobs or ()) if answer.logprobs else ():
        begun = [option for option in found if each.token and option.startswith(each.token)]
        if len(begun) > 1 and each.logprob > _NEGLIGIBLE:
            return {}
        for option in begun:
            found[option] += math.exp(each.logprob)
    total = sum(found.values())
    return {option: chance / total for option, chance in found.items()} if total else {}
