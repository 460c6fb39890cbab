"""mem0 on the same cases, with the engine, language model and embedder that Rocky uses.

Its memory holds only the case's own sentences, and a neutral prompt answers from what it finds.
"""

from __future__ import annotations

import argparse
import asyncio
import importlib
import os
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from rocky_benchmarks.mind import written_sets
from rocky_benchmarks.mind.silent_rocky import share
from rocky_brain.llm.embedded_model import EmbeddedModel
from rocky_brain.llm.language_model import Message
from rocky_brain.memory.embedder import MiniLm
from rocky_brain.settings import ConversationSettings
from rocky_bringup.graph.description import Profile
from rocky_cli.commands.launching import prepare
from rocky_common import extras

_CONTEXT = 12_288  # tokens; mem0's instructions are about 8,000
_ANSWERING = (
    "You are a helpful companion. Answer the user's question in one sentence, only from these"
    " memories of what they told you. If the memories do not hold the answer, say: I do not know."
)


class _Models:
    """Stands where mem0 expects its language model and its embedder."""

    def __init__(self, settings: ConversationSettings) -> None:
        self._model, self._embedder = (
            EmbeddedModel(settings, _CONTEXT),
            MiniLm(Path(settings.embedder)),
        )

    def generate_response(self, messages: list[dict[str, Any]], **_: object) -> str:
        """With no grammar: made to write compact JSON, the model mostly finds no memory."""
        prompt = [Message(x["role"], x["content"]) for x in messages]
        return asyncio.run(self._written(prompt, 300))

    def embed(self, text: str, *_: object) -> list[float]:
        return list(map(float, self._embedder(text).sentence))

    def embed_batch(self, texts: list[str], *_: object) -> list[list[float]]:
        return list(map(self.embed, texts))

    async def answer(self, question: str, memories: list[str]) -> str:
        listed = "".join(f"- {each}\n" for each in memories or ["(none)"])
        prompt = [
            Message("system", _ANSWERING),
            Message("user", f"Memories:\n{listed}\n{question}"),
        ]
        return await self._written(prompt, 40)

    async def _written(self, prompt: list[Message], most_tokens: int) -> str:
        return "".join([x async for x in self._model.stream(prompt, most_tokens, greedy=True)])


def cases(options: argparse.Namespace) -> None:
    extras.install("mem0")
    graph = prepare(Profile.SIM, [f"llm:={options.llm}", "engine:=embedded", "camera:=none"])
    given = next(node.parameters for node in graph.nodes if node.name == "conversation")
    model, embedder = str(given["model"]), str(given["embedder"])
    models = _Models(ConversationSettings(model, embedder=embedder, threads=options.threads))
    right, thinking = [], []
    with tempfile.TemporaryDirectory(prefix="rocky-") as scratch:
        memory = _opened(scratch, models)
        memory.add("Hello.", user_id="warm-up")
        chosen = written_sets.chosen_cases(options)
        for number, case in enumerate(chosen):
            for line in case.said:
                began = time.monotonic()
                memory.add(line, user_id=str(number))
                thinking.append(time.monotonic() - began)
        for number, case in enumerate(chosen):  # apart, so that its instructions stay in the cache
            found = memory.search(case.question, filters={"user_id": str(number)}, threshold=0)
            learned = [each["memory"] for each in found["results"]]
            right.append(case.judge(learned, asyncio.run(models.answer(case.question, learned))))
    print(f"right: {share(right)}")
    print(f"thinking a sentence over: {statistics.median(thinking):.2f} s (median)")


def _opened(folder: str, models: _Models) -> Any:
    os.environ |= {"MEM0_TELEMETRY": "False", "MEM0_DIR": folder}  # read as it is imported
    unused = {"config": {"api_key": "none"}}
    store = {"path": f"{folder}/vectors", "embedding_model_dims": len(models.embed("size"))}
    memory = importlib.import_module("mem0").Memory.from_config(
        {"llm": unused, "embedder": unused, "vector_store": {"config": store}}
    )
    memory.llm = memory.embedding_model = models
    return memory
