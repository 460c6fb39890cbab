"""The conversation node, and the language model behind it."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from rocky_brain.memory import model as embedding_model
from rocky_brain.safety import model as danger_model
from rocky_brain.settings import ConversationSettings
from rocky_bringup.graph.description import Argument, Arguments, Node, Process, Program
from rocky_common import network
from rocky_models import encoder_files
from rocky_models.choosing import TRY_AGAIN
from rocky_models.language_models import ENGINES, language_model

ARGUMENTS = (
    Argument(
        "llm",
        "",
        "a catalogue model, a GGUF file or an Ollama model; by default the promoted one, or the "
        "catalogue's best for this machine",
    ),
    Argument(
        "engine",
        "auto",
        "what runs the language and vision models; auto takes Ollama for ollama_url, an Ollama "
        "model (promoted ones too) or a large GPU",
        choices=ENGINES,
    ),
    Argument("ollama_url", "", "a running Ollama; by default the usual one, or else a private one"),
)
SETTINGS: dict[str, type] = {"conversation": ConversationSettings}


def processes(arguments: Arguments) -> list[Process]:
    scripted = arguments["models"] == "scripted"
    model, url, server = _scripted(arguments) if scripted else _real(arguments)
    embedder = "" if scripted else str(embedding_model.download())
    if embedder and TRY_AGAIN in os.environ:
        _fit_intents(Path(embedder))
    parameters = {"model": model, "ollama_url": url, "embedder": embedder}
    parameters["danger_model"] = "" if scripted else str(danger_model.prepare())
    parameters["entailment_model"] = "" if scripted else str(encoder_files.entailment_model())
    conversation = Node("rocky_brain", "conversation", parameters)
    return [server, conversation] if server else [conversation]


def _fit_intents(embedder: Path) -> None:
    """`rocky setup` spares the first start this. Any other start leaves it to the node."""
    from rocky_brain.intents.encoder import SharedEncoder
    from rocky_brain.memory.embedder import MiniLm
    from rocky_brain.understanding.intent import IntentReader

    IntentReader(SharedEncoder(MiniLm(embedder)))


def _scripted(arguments: Arguments) -> tuple[str, str, Program | None]:
    model = arguments["llm"] or "scripted"
    if arguments["ollama_url"]:
        return model, arguments["ollama_url"], None
    port = network.free_port()
    command = (sys.executable, "-m", "rocky_brain.llm.scripted_ollama", str(port))
    return model, f"http://{network.LOOPBACK}:{port}", Program("ollama", command)


def _real(arguments: Arguments) -> tuple[str, str, Program | None]:
    asked = (arguments[name] for name in ("engine", "llm", "ollama_url"))
    chosen = language_model(*asked, sees=arguments["vision_model"])
    if (server := chosen.server) is None:
        return chosen.model, "", None
    program = Program("ollama", server.command, server.variables, niceness=8, log=server.log)
    return chosen.model, server.url, program if server.command else None
