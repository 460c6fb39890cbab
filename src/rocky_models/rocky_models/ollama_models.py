"""Gets a model into Ollama: from its library, from GGUF files, or from a tuned checkpoint."""

from __future__ import annotations

import contextlib
import hashlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import httpx
import ollama
from rich.console import Console
from rich.progress import DownloadColumn, Progress

from rocky_common import downloads
from rocky_common.errors import RockyError
from rocky_models import catalogue, gguf_models
from rocky_models import chatml_template as chatml
from rocky_models.ollama_server import private_folder
from rocky_models.tuned_card import Card, card_of

HUB_FILES = (
    "model*.safetensors",
    "config.json",
    "generation_config.json",
    "tokenizer*.json",
    "special_tokens_map.json",
)


class OllamaModels:
    def __init__(self, url: str) -> None:
        self._url = url
        self._client = ollama.Client(url, trust_env=False)

    def find(self, name: str) -> str | None:
        name = _name_in_ollama(name)
        catalogue.check_local(name)
        if self.digest(name) is None:
            return None
        with failures(name):
            # An earlier Rocky may have imported it with another template.
            if (template := _template(name)) and self._client.show(name).template != template:
                self._client.create(name, from_=name, template=template)
        return name

    def fetch(self, name: str) -> str:
        # Whatever Ollama's library may come to hold under that name is not ours.
        if catalogue.is_tuned(name):
            raise RockyError(f"Ollama has no {name}: `./rocky tune` and `./rocky gate` make it")
        downloads.check(name)
        if gguf_models.is_embeddable(name):
            file = gguf_models.file_of(gguf_models.fetch(name))
            self.add_gguf(_name_in_ollama(name), [file], _template(name))
        else:
            with failures(name):
                _show_progress(name, self._client.pull(name, stream=True))
        return _name_in_ollama(name)

    def add_gguf(self, name: str, files: Sequence[Path], template: str | None) -> None:
        """With no template, Ollama takes the one of its own that is nearest to the file's."""
        with failures(name), Console(stderr=True).status(f"adding {name} to Ollama"):
            blobs = {file.name: self._blob(file) for file in files}
            self._client.create(name, files=blobs, template=template)

    def _blob(self, file: Path) -> str:
        """A private Ollama gets a hard link to a file in the cache, and any other gets a copy."""
        if file.is_relative_to(private_folder().parent):
            with file.open("rb") as stream:
                digest = hashlib.file_digest(stream, "sha256").hexdigest()
            link = private_folder() / "models" / "blobs" / f"sha256-{digest}"
            with contextlib.suppress(OSError):
                link.hardlink_to(file)
            if httpx.head(f"{self._url}/api/blobs/sha256:{digest}", trust_env=False).is_success:
                return f"sha256:{digest}"
        return self._client.create_blob(file)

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


def _name_in_ollama(name: str) -> str:
    """A GGUF file is named for its stem and its version, so that a changed file is added again."""
    if not gguf_models.is_file(name):
        return name
    file = gguf_models.file_of(name)
    version = gguf_models.fingerprint(file)
    return f"gguf-{re.sub(r'[^A-Za-z0-9_.-]', '_', file.stem)[:60]}:{version}"


def _template(name: str) -> str | None:
    if name not in catalogue.GGUF:
        return None
    return chatml.NOT_THINKING if name == catalogue.SMOLLM3_3B else chatml.STOCK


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
