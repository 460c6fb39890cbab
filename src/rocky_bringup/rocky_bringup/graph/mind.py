"""The conversation node, and the language model behind it."""

from __future__ import annotations

import sys

from rocky_brain.memory import model as embedding_model
from rocky_brain.settings import ConversationSettings
from rocky_bringup.graph.description import Argument, Arguments, Node, Process, Program
from rocky_common import network
from rocky_common.terminal import say
from rocky_models import catalogue
from rocky_models.choosing import choose

ARGUMENTS = (
    Argument("llm", "", "an Ollama model; by default the promoted one, or the catalogue's best"),
    Argument("ollama_url", "", "a running Ollama; by default the usual one, or else a private one"),
)
SETTINGS: dict[str, type] = {"conversation": ConversationSettings}


def processes(arguments: Arguments) -> list[Process]:
    scripted = arguments["models"] == "scripted"
    model, url, server = _scripted(arguments) if scripted else _real(arguments)
    embedder = "" if scripted else str(embedding_model.download())
    parameters = {"model": model, "ollama_url": url, "embedder": embedder}
    conversation = Node("rocky_brain", "conversation", parameters)
    return [server, conversation] if server else [conversation]


def _scripted(arguments: Arguments) -> tuple[str, str, Program | None]:
    model = arguments["llm"] or "scripted"
    if arguments["ollama_url"]:
        return model, arguments["ollama_url"], None
    port = network.free_port()
    command = (sys.executable, "-m", "rocky_brain.llm.scripted_ollama", str(port))
    return model, f"http://{network.LOOPBACK}:{port}", Program("ollama", command)


def _real(arguments: Arguments) -> tuple[str, str, Program | None]:
    # Slow to import, and a scripted start does not need them.
    from rocky_models import promotion
    from rocky_models.ollama_models import OllamaModels
    from rocky_models.ollama_server import find_server

    server = find_server(arguments["ollama_url"])
    with server.running():
        models = OllamaModels(server.url)
        if not arguments["llm"] and promotion.in_use(models):
            model = catalogue.PROMOTED
            say(f"{catalogue.LANGUAGE.name}: {model}, promoted by `./rocky gate`")
        else:
            model = choose(catalogue.LANGUAGE, arguments["llm"], models.find, models.fetch)
    return model, server.url, server.program
