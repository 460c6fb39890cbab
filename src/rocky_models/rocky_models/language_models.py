"""Chooses the engine and the language model, and gets whatever they lack."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rocky_common.errors import RockyError
from rocky_common.terminal import say
from rocky_models import catalogue, gguf_models, machine, promotion
from rocky_models.choosing import TRY_AGAIN, choose
from rocky_models.tuned_files import TunedFiles

if TYPE_CHECKING:
    from rocky_models.ollama_server import OllamaServer

ENGINES = ("auto", "embedded", "ollama")


@dataclass(frozen=True)
class Chosen:
    model: str
    server: OllamaServer | None = None  # None on the embedded engine


def language_model(engine: str, named: str, ollama_url: str, *, sees: str = "") -> Chosen:
    """`sees` is the vision model that was named, which shares the conversation's Ollama."""
    if engine == "embedded":
        if ollama_url:
            raise RockyError("engine:=embedded uses no Ollama: leave out ollama_url")
        return _embedded(named)
    only_ollama = (named and not gguf_models.is_embeddable(named)) or is_ollama_vision(sees)
    if engine == "ollama" or ollama_url or only_ollama:
        return _in_ollama(named, ollama_url)
    promoted = not named and promotion.read_record().latest
    is_tuned_file = catalogue.is_tuned(named) or (promoted and promotion.in_use(TunedFiles()))
    if not is_tuned_file and (promoted or catalogue.LANGUAGE.uses_gpu()):
        try:
            return _in_ollama(named, "")
        except RockyError as error:
            say(f"{error}; taking the embedded engine")
    return _embedded(named)


def is_ollama_vision(named: str) -> bool:
    return named not in ("", "none", *catalogue.CONVERTED)


def role_here() -> catalogue.Role:
    """The language models, without those for which this machine is too slow or too small."""
    speed, memory = machine.gigaflops(afresh=TRY_AGAIN in os.environ), machine.memory()
    fitting = tuple(
        name
        for name in catalogue.LANGUAGE.cpu
        if speed >= catalogue.GGUF[name].gigaflops and memory >= catalogue.GGUF[name].memory
    )
    return replace(catalogue.LANGUAGE, cpu=fitting or (catalogue.SMOLLM2_360M,))


def _embedded(named: str) -> Chosen:
    if not named and promotion.in_use(TunedFiles()):
        return _promoted(None)
    role = replace(role_here(), gpu=())
    return Chosen(choose(role, named, gguf_models.find, gguf_models.fetch))


def _promoted(server: OllamaServer | None) -> Chosen:
    say(f"{catalogue.LANGUAGE.name}: {catalogue.PROMOTED}, promoted by `./rocky gate`")
    return Chosen(catalogue.PROMOTED, server)


def _in_ollama(named: str, url: str) -> Chosen:
    # Slow to import, and the embedded engine does not need them.
    from rocky_models.ollama_models import OllamaModels
    from rocky_models.ollama_server import find_server

    server = find_server(url)
    with server.running():
        models = OllamaModels(server.url)
        if not named and promotion.in_use(models):
            return _promoted(server)
        # The machine that counts is Ollama's, which may be another.
        role = catalogue.LANGUAGE if url else role_here()
        return Chosen(choose(role, named, models.find, models.fetch), server)
