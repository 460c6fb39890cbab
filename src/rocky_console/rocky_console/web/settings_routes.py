"""The owner's settings, and the models and voices among which to choose."""

from pathlib import Path
from typing import Annotated, Any

import httpx
from fastapi import APIRouter, Body

from rocky_common import paths
from rocky_common.errors import RockyError, unknown
from rocky_common.owner_settings import PARAMETERS
from rocky_console.choices import Choices
from rocky_console.graph_link import GraphLink
from rocky_models import catalogue, gguf_models


def router(link: GraphLink, choices: Choices) -> APIRouter:
    routes = APIRouter()

    def options(name: str) -> list[str]:
        if name == "model":
            if url := str(link.get("conversation", "ollama_url")):
                return offered_models(_installed(url))
            # The embedded engine: downloaded catalogue models, and the file in use.
            return sorted({*gguf_models.installed(), str(link.get("conversation", "model"))})
        if link.get("voice", "backend") != "piper":
            raise RockyError("the synthesiser in use has one voice")
        return _voices(Path(str(link.get("voice", "model"))))

    @routes.get("")
    def in_force() -> Any:
        return choices.in_force()

    @routes.get("/models")
    def models() -> Any:
        return options("model")

    @routes.get("/voices")
    def voices() -> Any:
        return options("voice")

    @routes.put("/{name}")
    def choose(name: str, value: Annotated[bool | float | str, Body(embed=True)]) -> None:
        if name not in PARAMETERS:
            raise unknown("setting", name, PARAMETERS)
        # Only what was offered: a page never gets to name a file, or a model to download.
        if name in ("model", "voice") and value not in (offered := options(name)):
            raise unknown(name, str(value), offered)
        if isinstance(value, str) and not value.isprintable():
            raise RockyError(f"{name} must be printable text")
        choices.choose(name, value)

    return routes


def offered_models(installed: list[str]) -> list[str]:
    """Without the vision model, remote ones, or a tuned one that the gate has not promoted."""
    seeing = {name.casefold() for name in (*catalogue.VISION.cpu, *catalogue.VISION.gpu)}
    names = (name.removesuffix(":latest") for name in installed if not catalogue.is_remote(name))
    return sorted(n for n in names if n.casefold() not in seeing and not n.startswith("rocky:"))


def _installed(ollama_url: str) -> list[str]:
    try:
        answer = httpx.get(f"{ollama_url}/api/tags", timeout=5, trust_env=False).raise_for_status()
    except httpx.HTTPError as error:
        raise RockyError(f"Ollama does not answer at {ollama_url}: is it running?") from error
    return [each["name"] for each in answer.json()["models"]]


def _voices(current: Path) -> list[str]:
    """Those that have been downloaded, and any beside the one in use."""
    found = {*(paths.cache() / "hub").glob("*/**/*.onnx"), *current.parent.glob("*.onnx")}
    return sorted(str(model) for model in found if Path(f"{model}.json").exists())
