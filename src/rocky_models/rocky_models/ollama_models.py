"""Gets a model into Ollama: from its library, or from the Hugging Face hub."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from pathlib import Path

import httpx
import ollama
from rich.console import Console
from rich.progress import DownloadColumn, Progress

from rocky_brain.llm import chatml
from rocky_brain.llm.tuned import Card, card_of
from rocky_common.errors import RockyError
from rocky_models import catalogue, hub

HUB_FILES = (
    "model*.safetensors",
    "config.json",
    "generation_config.json",
    "tokenizer*.json",
    "special_tokens_map.json",
)


class OllamaModels:
    def __init__(self, url: str) -> None:
        self._client = ollama.Client(url, trust_env=False)

    def find(self, name: str) -> str | None:
        catalogue.check_local(name)
        if self.digest(name) is None:
            return None
        with failures(name):
            # An earlier Rocky may have imported it with another template.
            if name in catalogue.IMPORTED and self._client.show(name).template != chatml.STOCK:
                self._client.create(name, from_=name, template=chatml.STOCK)
        return name

    def fetch(self, name: str) -> str:
        # Whatever Ollama's library may come to hold under that name is not ours.
        if name.casefold().partition(":")[0] == catalogue.PROMOTED.partition(":")[0]:
            raise RockyError(f"Ollama has no {name}: `./rocky tune` and `./rocky gate` make it")
        with failures(name):
            if name in catalogue.IMPORTED:
                self.create(name, hub.download(name, HUB_FILES), chatml.STOCK)
            else:
                _show_progress(name, self._client.pull(name, stream=True))
        return name

    def create(self, name: str, folder: Path, template: str, quantise: str = "q8_0") -> None:
        """Import a folder of safetensors."""
        files = [file for pattern in HUB_FILES for file in folder.glob(pattern)]
        with failures(name):
            with Console(stderr=True).status(f"copying {name} into Ollama"):
                blobs = {file.name: self._client.create_blob(file) for file in files}
            steps = self._client.create(
                name,
                files=blobs,
                quantize=quantise,
                template=template,
                parameters={"stop": [chatml.END, chatml.START]},
                stream=True,
            )
            _show_progress(name, steps)

    def digest(self, name: str) -> str | None:
        """What identifies the model that has this name now, if one has."""
        with failures(name):
            listed = self._client.list().models
        digests = {str(each.model).casefold(): str(each.digest) for each in listed}
        return digests.get(name.casefold()) or digests.get(f"{name}:latest".casefold())

    def card(self, name: str) -> Card | None:
        with failures(name):
            return card_of(name, self._client.show(name).template)

    def copy(self, name: str, to: str) -> None:
        with failures(name):
            self._client.copy(name, to)

    def delete(self, name: str) -> None:
        with failures(name):
            self._client.delete(name)


def _show_progress(name: str, steps: Iterator[ollama.ProgressResponse]) -> None:
    columns = (*Progress.get_default_columns(), DownloadColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task(name, total=None)
        for step in steps:
            progress.update(bar, total=step.total, completed=step.completed)


@contextlib.contextmanager
def failures(name: str) -> Iterator[None]:
    try:
        yield
    except (ollama.ResponseError, ConnectionError, httpx.HTTPError) as error:
        cause = " ".join(str(getattr(error, "error", error)).split())
        raise RockyError(f"Ollama cannot get {name}: {cause}") from error
