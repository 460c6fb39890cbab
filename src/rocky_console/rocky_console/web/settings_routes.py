"""The owner's settings, and the models and voices among which to choose."""

from pathlib import Path
from typing import Annotated, Any

import httpx
from fastapi import APIRouter, Body

from rocky_common import paths
from rocky_common.errors import RockyError, unknown
from rocky_common.owner_settings import PARAMETERS
from rocky_console.choices import Choices
from rocky_console.graph_link import NoAnswerError
from rocky_models import catalogue, gguf_models


def router(choices: Choices) -> APIRouter:
    routes = APIRouter()

    def options(name: str) -> list[str]:
        node = choices.parameters.get(PARAMETERS[name][0])
        if node is None:
            raise NoAnswerError(PARAMETERS[name][0])
        if name == "model":
            if url := str(node["ollama_url"]):
                return offered_models(_chat_models(url))
            # The embedded engine: downloaded catalogue models, and the file in use.
            return sorted({*gguf_models.installed(), str(node["model"])})
        return _voices(Path(str(node["model"]))) if node["backend"] == "piper" else []

    @routes.get("")
    def in_force() -> Any:
        return {name: each["value"] for name, each in choices.in_force().items()}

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
    """Without the vision model, or a tuned one that the gate has not promoted."""
    seeing = {name.casefold() for name in (*catalogue.VISION.cpu, *catalogue.VISION.gpu)}
    names = (name.removesuffix(":latest") for name in installed)
    return sorted(n for n in names if n.casefold() not in seeing and not n.startswith("rocky:"))


def _chat_models(ollama_url: str) -> list[str]:
    """Not those that only embed. An old Ollama does not say, and all of its models are kept."""

    def chats(name: str) -> bool:
        shown = ollama.post("/api/show", json={"model": name})
        return shown.is_success and "completion" in shown.json().get("capabilities", ["completion"])

    try:
        with httpx.Client(base_url=ollama_url, timeout=5, trust_env=False) as ollama:
            installed = ollama.get("/api/tags").raise_for_status().json()["models"]
            # Ollama would ask its cloud about a remote one.
            local = (each["name"] for each in installed if not catalogue.is_remote(each["name"]))
            return list(filter(chats, local))
    except httpx.HTTPError as error:
        raise RockyError(f"Ollama does not answer at {ollama_url}: is it running?") from error


def _voices(current: Path) -> list[str]:
    """Those that have been downloaded, and any beside the one in use."""
    found = {*(paths.cache() / "hub").glob("*/**/*.onnx"), *current.parent.glob("*.onnx")}
    return sorted(str(model) for model in found if Path(f"{model}.json").exists())
