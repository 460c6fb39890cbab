"""A mind on the real Ollama client and embedder, with the scripted server and a fake clock."""

import asyncio
import contextlib
import functools
import itertools
import threading
from dataclasses import dataclass, replace
from datetime import datetime

import pytest

from rocky_brain.character.persona import load_persona
from rocky_brain.llm.ollama_model import OllamaModel
from rocky_brain.llm.scripted_ollama import MODEL, Rule, ScriptedOllama
from rocky_brain.memory import model as embedding_model
from rocky_brain.memory.embedder import MiniLm
from rocky_brain.memory.store import Memory
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.mind import Mind
from rocky_brain.mind.thought import ReplyRequest
from rocky_brain.settings import ConversationSettings
from rocky_brain.turns.turn import Outcome
from rocky_common.health import Health


@pytest.fixture
def ollama_server():
    with ScriptedOllama() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def embedder():
    return functools.cache(MiniLm(embedding_model.download()).__call__)


@dataclass
class Clock:
    now: float = datetime(2031, 3, 12, 10).timestamp()  # a Wednesday

    def __call__(self):
        return self.now


@dataclass
class Said:
    text: str
    tools: list
    tags: list


class Rocky:
    def __init__(self, server, memory, embedder, runner, **changes):
        self.server, self.memory, self.run = server, memory, runner.run
        self.clock = memory.database.clock
        settings = ConversationSettings(MODEL, server.url, curiosity_every=0, drop_repeats=False)
        settings = replace(settings, **changes)
        self.services = BrainServices(load_persona(), memory, embedder, settings, self.clock)
        self.health = Health(lambda *_: None)
        model = OllamaModel(settings, 2048)
        self.mind = Mind(model, self.services, settings, self.health, self.clock)
        self.turns, self.speakers = [], []
        self.mind.turn_memories.publish = self.turns.append
        self._ids = itertools.count(1)

    def script(self, *rules):
        self.server.rules = [Rule(**rule) for rule in rules]

    @contextlib.contextmanager
    def model_down(self):
        self.server.rule_for = lambda _: Rule(fail="out of memory")
        try:
            yield
        finally:
            del self.server.rule_for

    def hear(
        self,
        text,
        reply=None,
        *,
        speaker="",
        voice=None,
        cut_after=None,
        meanwhile=None,
        taken_back=False,
    ):
        """One committed turn. `cut_after` interrupts it after so many pieces.

        `meanwhile` is awaited once the reply is written, as if that were still being played.
        """
        if reply is not None:
            self.script({"say": reply})
        self.clock.now += 5
        return self.run(self._turn(text, speaker, voice, cut_after, meanwhile, taken_back))

    def teach(self, *lines, speaker=""):
        """Each is heard, and thought over."""
        for line in lines:
            self.hear(line, speaker=speaker)
            self.idle()

    def idle(self, seconds=0):
        self.clock.now += seconds
        self.run(self.mind.upkeep.catch_up())

    def note_for(self, question, speaker=""):
        """What the model is shown from memory when this is asked."""
        self.hear(question, "Good.", speaker=speaker)
        return "\n".join(line for line in self.prompt[-1].splitlines() if line.startswith("["))

    @property
    def facts(self):
        return [fact.text for fact in self.memory.facts.all()]

    @property
    def pending(self):
        return [each.text for each in self.memory.utterances.pending()]

    @property
    def questions(self):
        return [each.text for each in self.memory.questions.open()]

    @property
    def on_disk(self):
        files = (each for each in self.memory.database.path.parent.rglob("*") if each.is_file())
        return "".join(each.read_text("latin-1") for each in files)

    @property
    def replies(self):
        """The requests for a reply."""
        return [request for request in self.server.requests if request.get("stream")]

    @property
    def prompt(self):
        """The messages of the last request."""
        return [message.get("content", "") for message in self.server.requests[-1]["messages"]]

    @property
    def context(self):
        """All that the next prompt will begin with."""
        return "\n".join(message.content for message in self.mind.context())

    async def _turn(self, text, speaker, voice, cut_after, meanwhile, taken_back):
        tools, pieces = [], []
        request = ReplyRequest(text, speaker, used_tool=lambda name, _: tools.append(name))
        request.voice, request.identified = voice, self.speakers.append
        self.mind.commit(request)
        try:
            async with contextlib.aclosing(self.mind.reply(request)) as reply:
                async for piece in reply:
                    pieces.append(piece)
                    if len(pieces) == cut_after:
                        break
            if meanwhile:
                await meanwhile()
        finally:
            spoken = " ".join(piece.text for piece in pieces if piece.text)
            if taken_back:
                self.mind.take_back()
            else:
                self.mind.conclude(Outcome(next(self._ids), text, spoken, speaker=speaker))
        return Said(spoken, tools, [tag.name for piece in pieces for tag in piece.tags])


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "character").mkdir()
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def start_rocky(ollama_server, embedder, home):
    """Each call is a restart on the same memory, which the Rocky before it was not told of."""
    with asyncio.Runner() as runner, contextlib.ExitStack() as stack:
        opened = functools.cache(lambda: stack.enter_context(Memory(home, Clock())))

        def start(embedder=embedder, **changes):
            return Rocky(ollama_server, opened(), embedder, runner, **changes)

        yield start


@pytest.fixture
def rocky(start_rocky):
    return start_rocky()
