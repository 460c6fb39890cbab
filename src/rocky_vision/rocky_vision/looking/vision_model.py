"""Asks a vision model about a picture, on the embedded engine or in Ollama."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from PIL import Image

from rocky_common.errors import ErrorCode, RockyError
from rocky_vision import pictures
from rocky_vision.looking.impressions import Impression
from rocky_vision.pictures import Picture
from rocky_vision.vision.settings import VisionSettings

# Separate plain questions: small models answer them far better than they fill in a form, and
# the picture is read only once.
_WHAT = "What is the main object?"
_COLOUR = "What color is the main object?"
_SHAPE = "What shape is the main object?"
_BRIEFLY = "Give a very brief answer."
# Room for one picture and one question. Left to itself, Ollama may set aside tens of gigabytes.
_CONTEXT_TOKENS = 2048
_REPLY_TOKENS = 24
_KEEP_ALIVE = "2m"
_SIDE = 512  # pixels. Ollama 0.30 and later may cut a larger picture into tiles, each as slow.


class VisionModel:
    def __init__(self, settings: VisionSettings, ollama_url: Callable[[], Awaitable[str]]) -> None:
        self._settings = settings
        self._ollama_url = ollama_url
        self._worker = ThreadPoolExecutor(1, "look")
        self._options = {"num_ctx": _CONTEXT_TOKENS, "num_predict": _REPLY_TOKENS, "temperature": 0}
        if not settings.look_on_gpu:
            self._options["num_gpu"] = 0

    async def __call__(self, picture: Picture, question: str) -> Impression:
        model = self._settings.vision_model
        if not model:
            raise RockyError(self._settings.no_vision_model or "he runs with vision_model:=none")
        asked = [f"{each}\n{_BRIEFLY}" for each in (question or _WHAT, _COLOUR, _SHAPE)]
        ask = self._embedded if Path(model).is_absolute() else self._in_ollama
        try:
            async with asyncio.timeout(self._settings.look_timeout):
                return Impression.read(*await ask(model, _small(picture), asked))
        except TimeoutError as error:
            problem = f"{model} took longer than look_timeout over a picture"
            raise RockyError(problem, ErrorCode.MODEL_FAILED) from error
        except RockyError as error:
            raise RockyError(str(error), ErrorCode.MODEL_FAILED) from error

    async def _embedded(self, folder: str, picture: Picture, asked: Sequence[str]) -> list[str]:
        # Each engine's library is slow to import, and only one is needed.
        from rocky_models.llama import Abort
        from rocky_vision.looking.embedded_vision import answers

        abort = Abort()
        try:
            work = self._worker.submit(answers, Path(folder), picture, asked, _REPLY_TOKENS, abort)
            return await asyncio.wrap_future(work)
        finally:
            abort.set()

    async def _in_ollama(self, model: str, picture: Picture, asked: Sequence[str]) -> list[str]:
        import httpx
        import ollama

        url, jpeg, answers = await self._ollama_url(), pictures.encode(picture), []
        try:
            async with ollama.AsyncClient(url, trust_env=False) as client:
                for question in asked:
                    messages = [{"role": "user", "content": question, "images": [jpeg]}]
                    reply = await client.chat(
                        model, messages, think=False, options=self._options, keep_alive=_KEEP_ALIVE
                    )
                    answers.append(reply.message.content or "")
        except ollama.ResponseError as error:
            raise RockyError(f"{model} failed: {error.error}") from error
        except (ConnectionError, httpx.HTTPError, ValueError) as error:
            raise RockyError(f"Ollama does not answer at {url}: is it running?") from error
        return answers


def _small(picture: Picture) -> Picture:
    image = Image.fromarray(picture)
    image.thumbnail((_SIDE, _SIDE))
    return np.asarray(image)
