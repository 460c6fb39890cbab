"""What the mind works with, besides the language model."""

from __future__ import annotations

import time
from collections.abc import Callable

from rocky_brain.character.persona import Persona
from rocky_brain.character.sleep_watch import SleepWatch
from rocky_brain.memory.embedder import Embedder
from rocky_brain.memory.search import Search
from rocky_brain.memory.store import Memory
from rocky_brain.tools.memory_tools import MemoryTools
from rocky_brain.tools.registry import Registry


class BrainServices:
    def __init__(
        self,
        persona: Persona,
        memory: Memory,
        embedder: Embedder | None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.persona = persona
        self.memory = memory
        self.search = Search(memory, embedder)
        self.watch = SleepWatch(clock)
        self.tools = Registry()
        MemoryTools(memory, self.search).add_to(self.tools)
        self.tools.add(self.watch.tool)
