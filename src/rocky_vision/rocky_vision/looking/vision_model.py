"""Asks a vision model in Ollama about a picture."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable

import httpx
import ollama

from rocky_common.errors import RockyError
from rocky_vision import pictures
from rocky_vision.looking.impressions import Impression
from rocky_vision.pictures import Picture
from rocky_vision.vision.settings import VisionSettings

# Separate plain questions: small models answer them far better than they fill in a form, and
# Ollama reads the picture only once.
_WHAT = "What is the main object?"
_COLOUR = "What color is the main object?"
_SHAPE = "What shape is the main object?"
_BRIEFLY = "Give a very brief answer."
# Room for one picture and one question. Left to itself, Ollama may set aside tens of gigabytes.
_CONTEXT_TOKENS = 2048
_REPLY_TOKENS = 24
_KEEP_ALIVE = "2m"


class VisionModel:
    def __init__(self, settings: VisionSettings, ollama_url: Callable[[], Awaitable[str]]) -> None:
        self._settings = settings
        self._ollama_url = ollama_url
        self._options = {"num_ctx": _CONTEXT_TOKENS, "num_predict": _REPLY_TOKENS, "temperature": 0}
        if not settings.look_on_gpu:
            self._options["num_gpu"] = 0

    async def __call__(self, picture: Picture, question: str) -> Impression:
        model = self._settings.vision_model
        if not model:
            raise RockyError(self._settings.no_vision_model or "he runs with vision_model:=none")
        url, jpeg = await self._ollama_url(), pictures.encode(picture)
        try:
            async with (
                asyncio.timeout(self._settings.look_timeout),
                ollama.AsyncClient(url, trust_env=False) as client,
            ):
                asked = (question or _WHAT, _COLOUR, _SHAPE)
                return Impression.read(*[await self._ask(client, jpeg, each) for each in asked])
        except TimeoutError as error:
            raise RockyError(f"{model} took longer than look_timeout over a picture") from error
        except ollama.ResponseError as error:
            raise RockyError(f"{model} failed: {error.error}") from error
        except (ConnectionError, httpx.HTTPError, ValueError) as error:
            raise RockyError(f"Ollama does not answer at {url}: is it running?") from error

    async def _ask(self, client: ollama.AsyncClient, jpeg: bytes, question: str) -> str:
        reply = await client.chat(
            self._settings.vision_model,
            [{"role": "user", "content": f"{question}\n{_BRIEFLY}", "images": [jpeg]}],
            think=False,
            options=self._options,
            keep_alive=_KEEP_ALIVE,
        )
        return reply.message.content or ""
