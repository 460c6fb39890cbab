"""A mind on the real Ollama client, with the scripted server behind it."""

import asyncio
import itertools
import threading
from dataclasses import dataclass, replace

import pytest

from rocky_brain.character.persona import load_persona
from rocky_brain.llm.ollama_model import OllamaModel
from rocky_brain.llm.scripted_ollama import MODEL, Rule, ScriptedOllama
from rocky_brain.memory.store import Memory
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.mind import Mind, ReplyRequest
from rocky_brain.settings import ConversationSettings
from rocky_brain.turns.turn import Outcome
from rocky_common.health import Health


@pytest.fixture
def ollama_server():
    with ScriptedOllama() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@dataclass
class Said:
    text: str
    tools: list
    tags: list


class Rocky:
    def __init__(self, server, memory, runner, **changes):
        self.server, self.memory, self.run = server, memory, runner.run
        self.now = 1000.0
        settings = ConversationSettings(MODEL, server.url, curiosity_every=0, drop_repeats=False)
        settings = replace(settings, **changes)
        self.faculties = BrainServices(load_persona(), memory, None, lambda: self.now)
        self.health = Health(lambda *_: None)
        model = OllamaModel(settings, 2048, self.faculties.tools.schemas())
        self.mind = Mind(model, self.faculties, settings, self.health, lambda: self.now)
        self.turns = []
        self.mind.on_turn = self.turns.append
        self._ids = itertools.count(1)

    def script(self, *rules):
        self.server.rules = [Rule(**rule) for rule in rules]

    def hear(self, text, reply=None, *, cut_after=None):
        """One committed turn. `cut_after` interrupts it after so many pieces."""
        if reply is not None:
            self.script({"say": reply})
        return self.run(self._turn(text, cut_after))

    def idle(self):
        self.run(self.mind.upkeep.catch_up())

    @property
    def facts(self):
        return [fact.text for fact in self.memory.facts.all()]

    @property
    def prompt(self):
        """The messages of the last request."""
        return [message.get("content", "") for message in self.server.requests[-1]["messages"]]

    async def _turn(self, text, cut_after):
        tools, pieces = [], []
        occasion = ReplyRequest(text, used_tool=tools.append)
        self.mind.commit(occasion)
        reply = self.mind.reply(occasion)
        try:
            async for piece in reply:
                pieces.append(piece)
                if len(pieces) == cut_after:
                    break
        finally:
            await reply.aclose()
            spoken = " ".join(piece.text for piece in pieces if piece.text)
            await self.mind.conclude(Outcome(next(self._ids), text, spoken))
        return Said(spoken, tools, [tag.name for piece in pieces for tag in piece.tags])


@pytest.fixture
def start_rocky(ollama_server, tmp_path):
    """Each call is a restart on the same memory."""
    with asyncio.Runner() as runner, Memory(tmp_path) as memory:
        yield lambda **changes: Rocky(ollama_server, memory, runner, **changes)


@pytest.fixture
def rocky(start_rocky):
    return start_rocky()
